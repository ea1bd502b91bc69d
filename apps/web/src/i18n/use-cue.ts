import { useServerWords } from "./use-server-text";

/** These reasons name types, topics or fields. The others quote the writer. */
const NAMING = ["secret", "masked", "needs_consent", "consented", "added", "not_added"];

/** What raised a reason of the gate's. */
export function useCue(): (reason: { code: string; cue?: string }) => string | undefined {
  const words = useServerWords();
  return ({ code, cue }) => (cue && NAMING.includes(code) ? words(cue) : cue);
}

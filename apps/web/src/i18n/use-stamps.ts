import { useTerm } from "./use-term";

interface Stamped {
  tool?: string | null;
  model?: string | null;
  trigger?: string | null;
}

/** The tool, model and trigger of a write, as far as they are known. One of a client's own shows as it is. */
export function useStamps(): (stamped: Stamped) => string {
  const term = useTerm();
  return ({ tool, model, trigger }) =>
    [tool && term("tool", tool), model, trigger && term("trigger", trigger)].filter(Boolean).join(" · ");
}

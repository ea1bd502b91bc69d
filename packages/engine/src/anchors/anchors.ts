import { anchorsIn, type FoundAnchor } from "@memwarden/language/anchors/find";
import { anchorGiven } from "@memwarden/language/anchors/given";

export interface Anchor extends FoundAnchor {
  /** False when it was only found in the text. */
  given: boolean;
}

/** What a memory rests on in its repository. Those in its text are read anew each time, so better rules reach old memories. */
export function anchorsOf({ version }: { version: { text: string; anchors: string[] } }): Anchor[] {
  const given = version.anchors.map((anchor) => ({ ...anchorGiven(anchor), given: true }));
  const found = anchorsIn(version.text).filter(({ name }) => !given.some((one) => one.name === name));
  return [...given, ...found.map((anchor) => ({ ...anchor, given: false }))];
}

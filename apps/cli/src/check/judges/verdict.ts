import type { AnchorVerdict } from "@memwarden/client";
import type { Based } from "../history/baselines";
import type { Trail } from "../history/trails";

export type Verdict = Omit<AnchorVerdict, "id">;
/** Undefined for an anchor that cannot be judged. */
export type Verdicts = Map<Based, Verdict | undefined>;

export const INTACT: Verdict = { verdict: "intact" };

/** Contents that look the same may have changed in the history that a shallow clone lacks. */
export function unchanged(anchor: Based): Verdict | undefined {
  return anchor.isCutOff ? undefined : INTACT;
}

export function renamed({ now, changes }: Trail): Verdict {
  const move = changes.find(({ before, after }) => before && after && before.path !== after.path);
  return { verdict: "renamed", to: now, commit: move?.commit };
}

const MILDEST_FIRST: Verdict["verdict"][] = ["intact", "changed", "renamed", "deleted"];

/** A name that fits several files gets the benefit of the doubt. */
export function mildest(verdicts: (Verdict | undefined)[]): Verdict | undefined {
  if (verdicts.includes(undefined)) return undefined;
  return MILDEST_FIRST.flatMap((kind) => verdicts.filter((one) => one?.verdict === kind))[0];
}

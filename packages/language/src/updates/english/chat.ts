import type { Change } from "../types";
import { type Figure, figuresIn } from "./figures";
import { without } from "./keys";

/** A figure that two long texts give differently for what seems the same thing. It is never more than a guess. */
export function changedFigureOf(later: string, earlier: string): Change | undefined {
  const [ours, theirs] = [figuresIn(later), figuresIn(earlier)];
  for (const now of ours) {
    const alike = theirs.filter((before) => areAlike(now, before));
    if (alike.some(({ value }) => value === now.value)) continue;
    const dropped = alike.find(
      (before) => !ours.some(({ value, sort }) => value === before.value && sort === before.sort),
    );
    if (dropped) return { from: dropped.written, to: now.written };
  }
  return undefined;
}

function areAlike(a: Figure, b: Figure): boolean {
  const isElliptical = a.isCount && b.isCount && (a.sort === "" || b.sort === "");
  if (a.sort !== b.sort && !isElliptical) return false;
  const shareName = a.names.some((name) => b.names.includes(name));
  const haveOtherNames = !shareName && a.names.length > 0 && b.names.length > 0;
  const haveOtherCases = without(a.cases, b.context).length > 0 && without(b.cases, a.context).length > 0;
  if (haveOtherNames || haveOtherCases) return false;
  // A name in common counts twice, and the thing that is counted only where it is no mere unit.
  const shared = a.context.filter((key) => b.context.includes(key) && (a.isCount || key !== a.sort));
  return shared.length + (shareName ? 1 : 0) >= Math.max(a.needs, b.needs);
}

import type { Unit } from "./units";

/** A stretch of the known statement, from `start` up to but not including `end`. */
export type Span = { start: number; end: number };

/** Beyond this many pairs of units, only the same units in the same order are recognised. */
const MAX_PAIRS = 250_000;
const ORDER_MATTERS =
  /\b(?:order|first|then|next|finally|steps?|sequence|priorit|preced|rank|respectively|fall(?:s|ing)? ?back)|顺序|依次|先|再|然后|分别|步骤/i;

export function dependsOnOrder(text: string): boolean {
  return ORDER_MATTERS.test(text);
}

/**
 * Finds the whole draft in the known statement, as stretches that are cut only at joints, in the draft's
 * order. Phrases can move that way, but a word cannot leave its verb, its preposition or its negation.
 */
export function align(draft: Unit[], known: Unit[]): Span[] | undefined {
  if (draft.length * known.length > MAX_PAIRS) {
    const isSame = draft.length === known.length && draft.every((unit, index) => agree(unit, known[index]));
    return isSame ? [{ start: 0, end: known.length }] : undefined;
  }

  const used = new Uint8Array(known.length);
  const spans: Span[] = [];
  for (let position = 0; position < draft.length; ) {
    const span = longestStretch(draft, position, known, used);
    if (!span) return undefined;
    used.fill(1, span.start, span.end);
    spans.push(span);
    position += span.end - span.start;
  }
  if (spans.length === 1) return spans;
  if (turnsPhraseAround(spans, draft, known)) return undefined;
  const counterparts = spans.flatMap(({ start, end }) => known.slice(start, end));
  return swapsRoles(spans, known) || regroups(draft, counterparts) || regroups(counterparts, draft)
    ? undefined
    : spans;
}

function longestStretch(draft: Unit[], position: number, known: Unit[], used: Uint8Array): Span | undefined {
  let best: Span | undefined;
  for (let start = 0; start < known.length; start++) {
    if (!isJoint(draft[position]) && !isJoint(known[start])) continue;
    for (let length = 0; !used[start + length] && agree(draft[position + length], known[start + length]); ) {
      length++;
      const [nextInDraft, nextInKnown] = [draft[position + length], known[start + length]];
      const isLongest = !best || length > best.end - best.start;
      if (isLongest && (isJoint(nextInDraft) || isJoint(nextInKnown))) best = { start, end: start + length };
    }
  }
  return best;
}

function agree(a: Unit | undefined, b: Unit | undefined): boolean {
  return a !== undefined && a.key === b?.key && (!a.exact || !b.exact || a.exact === b.exact);
}

function isJoint(unit: Unit | undefined): boolean {
  return unit === undefined || unit.joint !== undefined;
}

/** "Is logs-prod" and "is prod-logs": both halves touch a joint, but none lies between them. */
function turnsPhraseAround(spans: Span[], draft: Unit[], known: Unit[]): boolean {
  let position = 0;
  return spans.some(({ start, end }, index) => {
    position += end - start;
    return spans[index + 1]?.end === start && !isJoint(draft[position]) && !isJoint(known[start]);
  });
}

/** Whether "is" joins other things in one than in the other, given the same units in the same order. */
function regroups(units: Unit[], counterparts: Unit[]): boolean {
  return units.some((unit, index) => {
    const joint = counterparts[index]?.joint;
    // "Admins are reviewers" and "reviewers are admins".
    if (unit.classifies && joint === "sentence" && counterparts[0]?.classifies) return true;
    // "…is the lead, Bob is…" and "the lead is Bob".
    return unit.joint === "copula" && (joint === "comma" || joint === "and");
  });
}

/** Moving a phrase leaves the others in order. Two that trade places around a third reverse all three. */
function swapsRoles(spans: Span[], known: Unit[]): boolean {
  const starts = spans.filter((span) => !standsAlone(span, known)).map((span) => span.start);
  return starts.some(
    (pivot, index) =>
      starts.slice(0, index).some((start) => start > pivot) &&
      starts.slice(index).some((start) => start < pivot),
  );
}

/** Whole sentences and items of a list mean the same in any place. */
function standsAlone({ start, end }: Span, known: Unit[]): boolean {
  return [known[start], known[end]].every(
    (unit) => !unit || /^(?:sentence|item|comma|and)$/.test(unit.joint ?? ""),
  );
}

import { clashOf, contradict, isLater, saysTheSame } from "./claims";
import { hasExpired, isHeld, isLive, type MemoryRecord } from "./record";
import { isLessTrusted } from "./trust";

/** A text that half fits more memories than this is one of a series, and updates none of them. */
const MAX_DOUBTED = 2;

export type Ruling =
  /** Nothing clearly contradicts it. It may be an update of the `doubted`, which a person must say. */
  | { type: "unopposed"; doubted: MemoryRecord[] }
  /** The newcomer becomes the current value, and every rival becomes history. */
  | { type: "replaces"; holder: MemoryRecord; rivals: MemoryRecord[] }
  /** The newcomer happened earlier than the current value, so it is history from the start. */
  | { type: "predates"; holder: MemoryRecord }
  /** The later value is the less trusted: the stronger is served until a person decides. */
  | { type: "disputed"; holder: MemoryRecord; stronger: MemoryRecord; weaker: MemoryRecord };

/** What admitting `newcomer` to its store would do. */
export function ruleOnClaim(newcomer: MemoryRecord, neighbours: MemoryRecord[], now: Date): Ruling {
  if (hasExpired(newcomer, now)) return { type: "unopposed", doubted: [] };
  const standing = neighbours.filter(
    (other) => other.id !== newcomer.id && other.storeId === newcomer.storeId && isLive(other, now),
  );
  const served = standing.filter((other) => !isHeld(other, now));
  const holders = served.filter((other) => contradict(newcomer, other));
  const [first] = holders;
  if (!first) {
    const doubted = served.filter((other) => clashOf(newcomer, other));
    return { type: "unopposed", doubted: doubted.length > MAX_DOUBTED ? [] : doubted };
  }

  for (const holder of holders) {
    const [later, earlier] = isLater(newcomer, holder) ? [newcomer, holder] : [holder, newcomer];
    // An approval is the person's decision on the matter, so it raises no dispute.
    if (!newcomer.approvedAt && mayNotReplace(later, earlier))
      return { type: "disputed", holder, stronger: earlier, weaker: later };
    if (later === holder) return { type: "predates", holder };
  }
  const held = standing.filter(
    (other) => isHeld(other, now) && (contradict(newcomer, other) || saysTheSame(newcomer, other)),
  );
  // The held come first, since they stop being held once their holder is gone.
  return { type: "replaces", holder: first, rivals: [...held, ...holders] };
}

/** Only a person changes permanent memory, however good an agent's evidence. */
function mayNotReplace(later: MemoryRecord, earlier: MemoryRecord): boolean {
  const isPermanent = ({ layer }: MemoryRecord): boolean => layer === "permanent";
  return isLessTrusted(later, earlier) || (isPermanent(earlier) && !isPermanent(later) && !later.approvedAt);
}

export function holderIn(ruling: Ruling): MemoryRecord | undefined {
  return ruling.type === "unopposed" ? undefined : ruling.holder;
}

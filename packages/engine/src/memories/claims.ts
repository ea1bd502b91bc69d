import type { MemoryVersion } from "@memwarden/db";
import { fingerprintOf, isSameStatement } from "@memwarden/language/text/compare";
import { isSameScope, type Scope } from "../access/scope";
import { digestOf } from "../ids";
import { HISTORY_KIND } from "../kinds/default-kinds";
import { isoDay } from "../time";
import { hasExpired, isHeld, isLive, type MemoryRecord } from "./record";
import { isLessTrusted } from "./trust";

// A claim is a memory's entity, attribute and value. Within a store and a scope,
// one entity's attribute has one current value, unless it is multi-valued.

type Statement = Pick<MemoryVersion, "text" | "entity" | "attribute" | "value">;

function foldName(text: string): string {
  return foldValue(text).replace(/[\s_-]+/g, " ");
}

function foldValue(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

/** The scope is part of both keys, so a lookup never meets another team's or customer's memories. */
export function lookupKeys(
  place: Scope & { teamId: string },
  { text, entity, attribute }: Statement,
): Pick<MemoryRecord, "fingerprint" | "claimKey"> {
  const within = [place.teamId, place.project, place.subject];
  return {
    fingerprint: digestOf(within, fingerprintOf(text)),
    claimKey: entity && attribute ? digestOf(within, foldName(entity), foldName(attribute)) : null,
  };
}

function hasSameValue(first: Statement, second: Statement): boolean {
  return first.value && second.value
    ? foldValue(first.value) === foldValue(second.value)
    : isSameStatement(first.text, second.text);
}

/** Whether both are split into claims, and the claims differ however alike the texts are. */
export function claimsDiffer(first: MemoryRecord, second: MemoryRecord): boolean {
  if (!first.claimKey || !second.claimKey) return false;
  const entities = [first, second].map((memory) => foldName(memory.version.entity ?? ""));
  const bothHaveValues = first.version.value && second.version.value;
  return (
    entities[0] !== entities[1] || Boolean(bothHaveValues && !hasSameValue(first.version, second.version))
  );
}

export function saysTheSame(first: MemoryRecord, second: MemoryRecord): boolean {
  if (first.claimKey && first.claimKey === second.claimKey)
    return hasSameValue(first.version, second.version);
  return (
    first.fingerprint === second.fingerprint &&
    !claimsDiffer(first, second) &&
    isSameStatement(first.version.text, second.version.text)
  );
}

/** The same thing can happen twice. Only a date that the writer gave tells that it did. */
export function isAnotherOccurrence(event: MemoryRecord, other: MemoryRecord): boolean {
  const isDated = event.validFrom < event.createdAt;
  return event.kind === HISTORY_KIND && isDated && isoDay(event.validFrom) !== isoDay(other.validFrom);
}

export function competeForClaim(first: MemoryRecord, second: MemoryRecord): boolean {
  return (
    first.id !== second.id &&
    first.claimKey !== null &&
    first.claimKey === second.claimKey &&
    isSameScope(first, second) &&
    !first.version.multiValued &&
    !second.version.multiValued
  );
}

/** `contradict` across scopes, for a narrower rule against a wider one. */
export function giveOtherValues(
  { version: first }: MemoryRecord,
  { version: second }: MemoryRecord,
): boolean {
  const isSameAttribute = (["entity", "attribute"] as const).every(
    (part) => first[part] && foldName(first[part]) === foldName(second[part] ?? ""),
  );
  return isSameAttribute && !first.multiValued && !second.multiValued && !hasSameValue(first, second);
}

export function contradict(first: MemoryRecord, second: MemoryRecord): boolean {
  return competeForClaim(first, second) && !hasSameValue(first.version, second.version);
}

export type Ruling =
  /** Nothing else holds the attribute. */
  | { type: "unopposed" }
  /** The newcomer becomes the current value, and every rival becomes history. */
  | { type: "replaces"; holder: MemoryRecord; rivals: MemoryRecord[] }
  /** The newcomer happened earlier than the current value, so it is history from the start. */
  | { type: "predates"; holder: MemoryRecord }
  /** The later value is the less trusted: the stronger is served until a person decides. */
  | { type: "disputed"; holder: MemoryRecord; stronger: MemoryRecord; weaker: MemoryRecord };

/** What admitting `newcomer` to its store would do. Event time decides, not arrival. */
export function ruleOnClaim(newcomer: MemoryRecord, neighbours: MemoryRecord[], now: Date): Ruling {
  const rivals = neighbours.filter(
    (other) => other.storeId === newcomer.storeId && isLive(other, now) && competeForClaim(newcomer, other),
  );
  const holder = rivals.find((rival) => !isHeld(rival, now) && contradict(newcomer, rival));
  if (!holder || hasExpired(newcomer, now)) return { type: "unopposed" };

  const isLater = newcomer.lastObservedAt >= holder.lastObservedAt;
  const [later, earlier] = isLater ? [newcomer, holder] : [holder, newcomer];
  // An approval is the person's decision on the matter, so it raises no dispute.
  if (!newcomer.approvedAt && mayNotReplace(later, earlier)) {
    return { type: "disputed", holder, stronger: earlier, weaker: later };
  }
  return isLater ? { type: "replaces", holder, rivals } : { type: "predates", holder };
}

/** Only a person changes permanent memory, however good an agent's evidence. */
function mayNotReplace(later: MemoryRecord, earlier: MemoryRecord): boolean {
  const isPermanent = ({ layer }: MemoryRecord): boolean => layer === "permanent";
  return isLessTrusted(later, earlier) || (isPermanent(earlier) && !isPermanent(later) && !later.approvedAt);
}

export function holderIn(ruling: Ruling): MemoryRecord | undefined {
  return ruling.type === "unopposed" ? undefined : ruling.holder;
}

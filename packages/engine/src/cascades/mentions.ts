import { termsOf } from "@memwarden/language/text/terms";
import { isHeldByPerson, reliesOn, wordsToLookUp } from "@memwarden/language/updates/reliance";
import type { AnyContext } from "../context";
import { HISTORY_KIND } from "../kinds/default-kinds";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { isLive, type MemoryRecord } from "../memories/record";
import { memoriesContaining } from "../search/containing";
import type { Upheaval } from "./spread-doubt";

/** The memories of the same scope, in these stores, whose words take the old value for granted. */
export async function loadMentions(
  { db, now }: AnyContext,
  { cause, memory, successor, change: stated }: Upheaval,
  storeIds: string[],
): Promise<MemoryRecord[]> {
  const { entity, attribute, value, multiValued } = memory.version;
  // With no successor to say what changed, only what names both the entity and the value is in doubt.
  const change = successor ? stated : entity && value && !multiValued && { topic: entity, from: value };
  if (!change) return [];
  const needed = successor && !isHeldByPerson(`${entity} ${attribute}`) ? [] : termsOf(entity ?? "");

  const { project, subject } = memory;
  const found = await memoriesContaining(db, {
    words: wordsToLookUp(change),
    storeIds,
    project,
    subject,
  });
  const relying = found.filter(
    ({ id, text }) =>
      id !== memory.id &&
      id !== successor?.id &&
      reliesOn(text, change) &&
      needed.every((term) => termsOf(text).includes(term)),
  );
  const mentions = await loadMemoriesInOrder(
    db,
    relying.map((one) => one.id),
  );
  // News that arrives late casts no doubt on what was seen after it.
  const isLate = successor && cause !== "edited" && successor.lastObservedAt < successor.createdAt;
  const until = isLate ? successor.lastObservedAt : now();
  return mentions.filter(
    (one) => one.kind !== HISTORY_KIND && isLive(one, now()) && one.lastObservedAt <= until,
  );
}

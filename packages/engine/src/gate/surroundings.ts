import { restates } from "@memwarden/language/text/compare";
import { resemblance } from "@memwarden/language/text/resemblance";
import type { ReachableStore } from "../access/reachable-stores";
import { loadGuardedTopics } from "../consent/guarded-topics";
import type { AnyContext } from "../context";
import { loadErased } from "../erasure/guard";
import { loadNeighbourhood, type Neighbourhood } from "../memories/neighbours";
import type { MemoryRecord } from "../memories/record";
import { statementsIn } from "../prompt/read-back";
import type { Draft, Facts } from "./check";
import { type Familiar, loadFamiliar } from "./familiar";
import { nearInMeaning } from "./near-in-meaning";

/** What the gate needs from the database, loaded once for a whole batch. */
export interface Surroundings {
  now: Date;
  writerId: string;
  neighbourhood: Neighbourhood;
  /** By draft id, the familiar texts that it only restates, and the withdrawn ones that it resembles. */
  restated: Map<string, Familiar[]>;
  /** By draft id, the memories nearest in meaning, with their closeness. */
  near: Map<string, Map<string, number>>;
  passages: Facts["passages"];
  rejections: Facts["rejections"];
  served: Facts["served"];
  erased?: Facts["erased"];
  /** The kinds of secret that were dropped at the door, from texts that held personal values too. */
  droppedAtDoor: string[];
  /** By version id. */
  guardedTopics: Map<string, Facts["guardedTopics"]>;
}

export async function loadSurroundings(
  context: AnyContext,
  drafts: Draft[],
  stores: ReachableStore[],
): Promise<Surroundings> {
  const storeIds = stores.map((store) => store.id);
  const memories = drafts.map((draft) => draft.memory);
  const erased = await loadErased(context);
  const familiar = await loadFamiliar(context, storeIds, erased?.revision);
  const withdrawn = familiar.filter((one) => one.as === "withdrawn");
  const standing = familiar.filter((one) => one.as === "served" || one.as === "rule");
  const passages = familiar.filter((one) => one.as === "passage").map((one) => one.text);
  const restated = new Map(
    memories.map(({ id, version: { text } }) => [
      id,
      [...restatedBy(text, standing), ...withdrawn.filter((one) => resemblance(text, one.text))],
    ]),
  );
  const near: Surroundings["near"] = new Map();
  for (const memory of memories) near.set(memory.id, await nearInMeaning(context, memory, stores));
  const neighbourhood = await loadNeighbourhood(context, memories, {
    storeIds,
    sharedIds: stores.filter((store) => !store.agent).map((store) => store.id),
    alsoFor: ({ id }) => [...(restated.get(id) ?? []).map((one) => one.id), ...(near.get(id)?.keys() ?? [])],
  });
  const rejections = await loadRejections(context, neighbourhood.loaded);
  const served = new Set(familiar.filter((one) => one.as === "served").map((one) => one.id));
  return {
    now: context.now(),
    erased: erased?.fingerprints,
    served,
    writerId: context.actor.id,
    droppedAtDoor: [...(context.sent?.masker.secrets ?? [])],
    neighbourhood,
    restated,
    near,
    passages,
    rejections,
    guardedTopics: await loadGuardedTopics(context, memories),
  };
}

/** A text may also string several recalled items together. */
function restatedBy(text: string, familiar: Familiar[]): Familiar[] {
  if (familiar.length === 0) return [];
  const whole = familiar.filter((one) => restates(text, one.text));
  if (whole.length > 0) return whole;

  const all: Familiar[] = [];
  for (const statement of statementsIn(text)) {
    const matches = statement === text ? [] : familiar.filter((one) => restates(statement, one.text));
    if (matches.length === 0) return [];
    all.push(...matches);
  }
  return all;
}

async function loadRejections(
  { db, actor }: AnyContext,
  neighbours: MemoryRecord[],
): Promise<Facts["rejections"]> {
  const own = neighbours.filter((memory) => memory.status === "rejected" && memory.authorId === actor.id);
  if (own.length === 0) return new Map();
  const proposals = await db.proposal.findMany({
    where: { versionId: { in: own.map((one) => one.versionId) } },
  });
  return new Map(proposals.map((proposal) => [proposal.memoryId, proposal.reason]));
}

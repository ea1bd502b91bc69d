import type { Context } from "../context";
import { loadPassages, servedPassage } from "../documents/passage";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { isLive, isSuspect, SUSPECT } from "../memories/record";
import { servedMemory } from "../traces/traced";
import type { Candidate } from "./candidate";
import type { Hit } from "./hit";

/** What the hits point at, in their order. */
export async function loadCandidates({ db, now }: Context, hits: Hit[], asOf?: Date): Promise<Candidate[]> {
  const load = async <Row>(
    source: Hit["source"],
    find: (ids: string[]) => Promise<Row[]>,
  ): Promise<Row[]> => {
    const ids = hits.filter((hit) => hit.source === source).map((hit) => hit.id);
    return ids.length > 0 ? find(ids) : [];
  };
  const memories = await load("memory", (ids) => loadMemoriesInOrder(db, ids));
  const turns = await load("turn", (ids) => db.turn.findMany({ where: { id: { in: ids } } }));
  const entries = await load("log", (ids) => db.logEntry.findMany({ where: { id: { in: ids } } }));
  const passages = await load("document", (ids) => loadPassages(db, ids, { asOf }));

  return hits.flatMap((hit): Candidate | [] => {
    const { id } = hit;
    const match = { ...hit, flags: [] };
    const memory = memories.find((one) => one.id === id);
    if (memory) {
      const served = servedMemory(memory, now());
      // A doubt is about the present. And being served with a warning is no reason to last longer.
      const flags = served.flags.filter((flag) => !asOf || flag !== SUSPECT);
      const renews = isLive(memory, now()) && !isSuspect(memory);
      return { ...match, ...served, flags, renews, source: "memory", text: memory.version.text, memory };
    }
    const turn = turns.find((one) => one.id === id);
    if (turn) return { ...match, source: "turn", text: turn.text, turn };
    const passage = passages.find((one) => one.id === id);
    if (passage)
      return { ...match, ...servedPassage(passage), source: "document", text: passage.text, passage };
    const entry = entries.find((one) => one.id === id);
    return entry ? { ...match, source: "log", text: entry.text, entry } : [];
  });
}

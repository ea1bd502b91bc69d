import { termsOf } from "@memwarden/language/text/terms";
import type { AnyContext } from "../context";
import type { MemoryRecord } from "../memories/record";

/** How many turns before a write may be its source. */
const LOOK_BACK = 30;

/** The turn that has most of a text's words. A tool's output is never cited as somebody's word. */
export function likeliestTurn(text: string, turns: { id: string; role: string; text: string }[]): string[] {
  const wanted = new Set(termsOf(text));
  const scored = turns
    .filter((turn) => turn.role !== "tool")
    .map((turn) => ({
      id: turn.id,
      shared: new Set(termsOf(turn.text).filter((term) => wanted.has(term))).size,
    }));
  const [best] = scored.sort((first, second) => second.shared - first.shared);
  return best && best.shared > 0 ? [best.id] : [];
}

/** The turns that memories came from. One that was written outside any session has none. */
export async function turnsBehind({ db }: AnyContext, memories: MemoryRecord[]): Promise<string[]> {
  const cited: string[] = [];
  for (const { id, version, createdAt } of memories) {
    const dreamt = await db.change.findFirst({ where: { memoryId: id }, orderBy: { id: "asc" } });
    if (dreamt?.turnIds.length || !version.sessionId) {
      cited.push(...(dreamt?.turnIds ?? []));
      continue;
    }
    const turns = await db.turn.findMany({
      where: { sessionId: version.sessionId, at: { lte: createdAt } },
      orderBy: { position: "desc" },
      take: LOOK_BACK,
    });
    cited.push(...likeliestTurn(version.text, turns));
  }
  return [...new Set(cited)];
}

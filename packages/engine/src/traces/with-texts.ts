import type { AnyContext } from "../context";
import { tracedPassages } from "../documents/passage";
import { cited, type TraceItemView } from "./trace-view";
import type { Traced } from "./traced";

/** Items point at versions, turns, log entries and chunks. This looks their words up. */
export async function withTexts({ db }: AnyContext, items: Traced[]): Promise<TraceItemView[]> {
  const where = { id: { in: items.map((item) => item.versionId ?? item.id) } };
  const select = { id: true, text: true, sessionId: true };
  const rows = [
    ...(await db.memoryVersion.findMany({ where, select })).map((version) => ({
      ...version,
      sessionId: null,
    })),
    ...(await db.turn.findMany({ where, select })),
    ...(await db.logEntry.findMany({ where, select })),
  ];
  const passages = await tracedPassages(db, items);
  return items.map(
    ({ id, source, flags, versionId = null, section = null, score = 0, parts = {}, matched = [] }) => {
      const row = rows.find((one) => one.id === (versionId ?? id));
      const sessionId = source === "session" ? id : (row?.sessionId ?? null);
      return {
        id,
        source,
        text: row?.text ?? "",
        score,
        parts,
        matched,
        flags,
        versionId,
        sessionId,
        section,
        ...cited(passages.find((one) => one.id === id)),
      };
    },
  );
}

import type { Db } from "@memwarden/db";
import { reviveTimes } from "../revive-times";

export type Columns = Record<string, unknown>;

/** All that a changeset did to one row. */
export interface RowChange {
  id: string;
  isNew: boolean;
  before: Columns;
  after: Columns;
}

export type Journalled = "memory" | "proposal" | "finding" | "notice" | "agent";

export async function loadJournal(db: Db, changesetId: string): Promise<(table: Journalled) => RowChange[]> {
  const rows = new Map<string, RowChange & { table: string }>();
  for (const entry of await db.journalEntry.findMany({ where: { changesetId }, orderBy: { id: "asc" } })) {
    const { table, rowId: id } = entry;
    const known = rows.get(id);
    rows.set(id, {
      id,
      table,
      isNew: known?.isNew ?? entry.before === null,
      before: { ...(entry.before as Columns | null), ...known?.before },
      after: { ...known?.after, ...(entry.after as Columns | null) },
    });
  }
  return (table) => [...rows.values()].filter((row) => row.table === table);
}

export function revived<Row>(columns: Columns): Partial<Row> {
  const row = { ...columns };
  reviveTimes(row);
  return row as Partial<Row>;
}

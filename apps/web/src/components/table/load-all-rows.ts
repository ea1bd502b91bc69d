import type { Page } from "@memwarden/engine";

const PAGE_SIZE = 1_000;

export type LoadPage<Row> = (place: { page: number; pageSize: number }) => Promise<Page<Row>>;

/** Every row of a table. Agents write meanwhile, so a row may come twice, or move to a page that was read. */
export async function loadAllRows<Row extends { id: string }>(
  loadPage: LoadPage<Row>,
  { signal, onProgress }: { signal: AbortSignal; onProgress(done: number, total: number): void },
): Promise<Row[]> {
  const rows = new Map<string, Row>();
  let total = 1;
  // The second pass is for the rows that moved, and is not made if none is missing.
  for (const isRepair of [false, true]) {
    const isWhole = (): boolean => isRepair && rows.size >= total;
    for (let page = 1; (page - 1) * PAGE_SIZE < total && !isWhole(); page++) {
      const answer = await loadPage({ page, pageSize: PAGE_SIZE });
      signal.throwIfAborted();
      for (const row of answer.items) rows.set(row.id, row);
      total = answer.total;
      onProgress(Math.min(rows.size, total), total);
    }
  }
  return [...rows.values()];
}

// Exposure over HTTP, with a million served items on record. See docs/benchmarks.md.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Server } from "../e2e/support/server";
import { openDatabase } from "../packages/db/src";
import { Corpus } from "./lib/corpus";
import { timeEach } from "./lib/timing";

const MEMORIES = 2_000;
const AGENTS = 20;
const ITEMS_OF_TRACE = 10;
const TRACES_OF_SESSION = 20;
const AT_ONCE = 5_000;

const { values } = parseArgs({
  options: { items: { type: "string", default: "1000000" }, "database-url": { type: "string", default: "" } },
});
const url = values["database-url"];
const corpus = new Corpus(1);
const server = await new Server({ DATABASE_URL: url }).start();

try {
  for (let index = 0; index < AGENTS; index++) await server.newAgent(`agent-${index}`);
  for (let written = 0; written < MEMORIES; written += 500) {
    const items = Array.from({ length: 500 }, () => ({ text: corpus.next().text }));
    await server.lead.send("POST", "/memories/batch", { items });
  }
  await server.kill();
  const byReads = await addHistory(Number(values.items) / ITEMS_OF_TRACE);
  await server.start();

  const rows: Record<string, object> = {};
  for (const [name, rank] of Object.entries({
    "most read": 0,
    "10th": 9,
    median: Math.floor(byReads.length / 2),
  })) {
    const ask = (): Promise<{ totals: object }> =>
      server.lead.send("GET", `/memories/${byReads[rank]}/exposure`);
    rows[name] = { ...(await ask()).totals, ...(await timeEach(20, ask, 1)) };
  }
  console.table(rows);
} finally {
  await server.dispose();
}

/**
 * So many recalls would take an hour, so their rows are written directly. Reads are skewed:
 * a few memories are each in about a sixth of all traces. Answers with the memories' ids, the most read first.
 */
async function addHistory(traces: number): Promise<string[]> {
  const database = await openDatabase(url ? { url } : { dataDir: join(server.home, "database") });
  const db = database.client;
  await db.$executeRaw`
    INSERT INTO session (id, "teamId", "agentId", name, "createdAt", "lastActiveAt", "endedAt")
    SELECT 'ses_' || n, a."teamId", a.id, 's' || n, now(), now(), now()
    FROM generate_series(0, ${traces / TRACES_OF_SESSION}::int) AS n
      JOIN (SELECT *, row_number() OVER () - 1 AS seat FROM agent) AS a ON seat = n % ${AGENTS}::int`;
  for (let from = 0; from < traces; from += AT_ONCE) {
    await db.$executeRaw`
      WITH traced AS (
        INSERT INTO trace (id, "teamId", "agentId", "sessionId", door, trigger, query, request, stages, dropped, served, tokens, "durationMs", "createdAt")
        SELECT 'trc_' || lpad(to_hex(n), 32, '0'), s."teamId", s."agentId", s.id, 'recall', 'api', 'which service handles this?', '{}', '{}', '[]',
          ${ITEMS_OF_TRACE}::int, 500, 20, now() - interval '1 minute' * (${traces}::int - n)
        FROM generate_series(${from}::int, ${Math.min(traces, from + AT_ONCE) - 1}::int) AS n
          JOIN session s ON s.id = 'ses_' || n / ${TRACES_OF_SESSION}::int
        RETURNING *
      ), drawn AS MATERIALIZED (
        SELECT traced.*, rank, floor(power(random(), 3) * (SELECT count(*) FROM memory) / ${ITEMS_OF_TRACE}::int) * ${ITEMS_OF_TRACE}::int + rank AS place
        FROM traced, generate_series(0, ${ITEMS_OF_TRACE - 1}::int) AS rank
      )
      INSERT INTO trace_item ("traceId", rank, source, "itemId", "memoryId", "versionId", "readerId", "sessionId", renewed, score, parts, matched, flags, "createdAt")
      SELECT d.id, rank, 'memory', m.id, m.id, m."versionId", d."agentId", d."sessionId", true, 0.5, '{"keyword": 0.5}', '{service}', '{}', d."createdAt"
      FROM drawn d JOIN (SELECT *, row_number() OVER (ORDER BY id) - 1 AS place FROM memory) AS m USING (place)`;
    await db.$executeRaw`CHECKPOINT`;
  }
  // As the database's own maintenance would have by now.
  await db.$executeRaw`VACUUM ANALYZE`;
  const reads = await db.traceItem.groupBy({ by: "memoryId", orderBy: { _count: { memoryId: "desc" } } });
  console.log(`${await db.traceItem.count()} served items in ${await db.trace.count()} traces.`);
  await database.close();
  return reads.flatMap((row) => row.memoryId ?? []);
}

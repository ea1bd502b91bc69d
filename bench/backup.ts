// A backup of a database that is being queried, and its restore. See docs/backup.md.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { backUpOf, restoreOf } from "../packages/api/src/backup/commands";
import { type Db, makeDailyBackup } from "../packages/db/src";
import { options } from "./lib/options";
import { inFolder, onServer } from "./lib/place";
import { keptDatabase, SECRET, using } from "./seed/kept";

/** Where to restore it as well. The original is always embedded. */
const serverUrl = process.env.TEST_DATABASE_URL;

for (const size of options.sizes(10_000)) {
  const home = mkdtempSync(join(tmpdir(), "memwarden-backup-"));
  await measure(size, home).finally(() => rmSync(home, { recursive: true, force: true }));
}

async function measure(size: number, home: string): Promise<void> {
  const { place: original } = await keptDatabase(size, "off");
  const place = inFolder(home);
  await place.reset(original.name);
  const environment = { MEMWARDEN_HOME: home, MEMWARDEN_SECRET: SECRET };
  const rows: Record<string, object> = {};
  async function timed<T>(name: string, work: () => Promise<T>): Promise<T> {
    const [cpu, startedAt] = [process.cpuUsage(), performance.now()];
    const result = await work();
    const { user, system } = process.cpuUsage(cpu);
    const seconds = (ms: number): number => Math.round(ms / 100) / 10;
    rows[name] = { "CPU s": seconds((user + system) / 1_000), s: seconds(performance.now() - startedAt) };
    return result;
  }

  const { file, bytes } = await using(place, async (db) => {
    const daily = makeDailyBackup({ dataDir: join(home, "database") }, { keep: 1, now: new Date() });
    const waits = await waitsUntil(daily, db);
    const at = (share: number): number => Math.round(waits[Math.floor(share * (waits.length - 1))] ?? 0);
    console.log(
      `During the daily backup, a query took ${at(0.5)} ms at the median, and ${at(1)} ms at most.`,
    );
    console.log(
      `${await db.embedding.count({ where: { size: { gt: 0 } } })} vectors, ${await db.trace.count()} traces`,
    );
    return timed("backup, embedded", () => backUpOf(environment));
  });
  await place.reset();
  await timed("restore, embedded", () => restoreOf(environment, file));

  if (serverUrl) {
    const server = onServer(serverUrl, `memwarden_bench_run_${process.pid}`);
    const there = { ...environment, DATABASE_URL: server.url };
    await server.reset();
    try {
      await timed("restore, server", () => restoreOf(there, file));
      await timed("backup, server", () => backUpOf(there));
    } finally {
      await server.remove();
    }
  }
  console.table(rows);
  const machine = `${cpus().length} × ${cpus()[0]?.model}, load average ${loadavg()[0]?.toFixed(1)}`;
  console.log(`A file of ${(bytes / 2 ** 20).toFixed(1)} MB, ${machine}`);
}

/** In order. The pause counts too when it runs over, since a request may arrive at any moment. */
async function waitsUntil(end: Promise<unknown>, db: Db): Promise<number[]> {
  const PAUSE_MS = 20;
  const waits: number[] = [];
  const ended = end.then(() => true);
  for (let isOver = false; !isOver; ) {
    const startedAt = performance.now();
    isOver = await Promise.race([ended, setTimeout(PAUSE_MS, false)]);
    await db.team.count();
    waits.push(performance.now() - startedAt - PAUSE_MS);
  }
  return waits.sort((one, other) => one - other);
}

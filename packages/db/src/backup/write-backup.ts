import { createHash, randomBytes } from "node:crypto";
import { createWriteStream } from "node:fs";
import { rename, rm, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { OperatorError } from "@memwarden/log";
import type pg from "pg";
import { flush } from "../flush";
import { makeFolder } from "../make-folder";
import { readHistory } from "../migrations/history";
import { ownTables, quote, sequencesOf } from "./catalogue";
import { type Batch, FORMAT, FORMAT_VERSION, type Header, SESSION_SETTINGS } from "./format";

/** The embedded database computes on this thread, so a batch must be quick. */
const BATCH = { characters: 500_000, firstRows: 4, maxRows: 4_000 };

export interface Written {
  file: string;
  bytes: number;
  counts: Record<string, number>;
}

export interface Pace {
  /** Awaited between batches. */
  giveWay?: () => Promise<void>;
}

/** Streams one snapshot of the database into a file, which appears whole or not at all. */
export async function writeBackup(
  connection: pg.ClientBase,
  file: string,
  pace: Pace = {},
): Promise<Written> {
  const draft = `${file}.${randomBytes(4).toString("hex")}.draft`;
  const counts: Written["counts"] = {};
  try {
    makeFolder(dirname(file));
    await beginSnapshot(connection);
    await pipeline(
      linesOf(connection, counts, pace),
      createGzip({ level: 3 }),
      createWriteStream(draft, { flags: "wx", mode: 0o600, flush: true }),
    );
    await rename(draft, file);
    await flush(dirname(file));
    return { file, bytes: (await stat(/* turbopackIgnore: true */ file)).size, counts };
  } catch (cause) {
    await rm(draft, { force: true }).catch(() => {});
    throw new OperatorError(
      `Cannot write the backup ${file}: ${(cause as Error).message}. Check that its folder is writable and its disk has space.`,
      { cause },
    );
  } finally {
    await connection.query("ROLLBACK").catch(() => {});
  }
}

/** The lock keeps out only migrations: a table that one rewrote would look empty to the snapshot. */
async function beginSnapshot(connection: pg.ClientBase): Promise<void> {
  const tables = (await ownTables(connection)).map(({ name }) => quote(name));
  await connection.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${SESSION_SETTINGS};
    LOCK ${tables.join()} IN ACCESS SHARE MODE`);
}

async function* linesOf(
  connection: pg.ClientBase,
  counts: Written["counts"],
  { giveWay }: Pace,
): AsyncGenerator<string> {
  const hash = createHash("sha256");
  const lineOf = (content: Header | Batch): string => {
    const line = `${JSON.stringify(content)}\n`;
    hash.update(line);
    return line;
  };
  const header = await headerOf(connection);
  yield lineOf(header);
  for (const { name: table } of header.tables) {
    counts[table] = 0;
    for await (const rows of batchesOf(connection, table)) {
      counts[table] += rows.length;
      yield lineOf({ table, rows });
      await giveWay?.();
    }
  }
  yield `${JSON.stringify({ sha256: hash.digest("hex"), counts })}\n`;
}

async function headerOf(connection: pg.ClientBase): Promise<Header> {
  const tables = await ownTables(connection);
  const names = tables.map(({ name }) => name);
  const seals = await connection.query<NonNullable<Header["seal"]>>(
    `SELECT id AS "teamId", encode("sealedKey", 'hex') AS "sealedKey" FROM team
     WHERE "sealedKey" IS NOT NULL ORDER BY id LIMIT 1`,
  );
  return {
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    createdAt: new Date().toISOString(),
    migrations: await readHistory(connection),
    tables,
    sequences: await sequencesOf(connection, names),
    seal: seals.rows[0] ?? null,
  };
}

async function* batchesOf(connection: pg.ClientBase, table: string): AsyncGenerator<string[]> {
  await connection.query(
    `DECLARE backing_up NO SCROLL CURSOR FOR SELECT ROW(t.*)::text FROM ${quote(table)} t`,
  );
  for (let wanted = BATCH.firstRows; ; ) {
    const fetched = await connection.query<[string]>({
      text: `FETCH ${wanted} FROM backing_up`,
      rowMode: "array",
    });
    const rows = fetched.rows.flat();
    if (rows.length > 0) yield rows;
    if (rows.length < wanted) break;
    const characters = rows.reduce((sum, row) => sum + row.length, 0);
    wanted = Math.min(Math.ceil((wanted * BATCH.characters) / characters), 4 * wanted, BATCH.maxRows);
  }
  await connection.query("CLOSE backing_up");
}

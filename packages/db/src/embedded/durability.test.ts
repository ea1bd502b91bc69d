import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { type Database, isDatabaseUnavailable, isDiskFull, openDatabase } from "../index";
import { copyMigrated } from "../testing";

const WRITER = fileURLToPath(new URL("../test-support/writer-process.ts", import.meta.url));
const patiently = { timeout: 100_000, interval: 2 };

function temporaryFolder(): string {
  const folder = fs.mkdtempSync(join(tmpdir(), "memwarden 数据-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function migratedFolder(): Promise<string> {
  const folder = temporaryFolder();
  await copyMigrated(folder);
  return folder;
}

async function open(dataDir: string): Promise<Database> {
  const database = await openDatabase({ dataDir });
  onTestFinished(database.close);
  return database;
}

function startWriter(dataDir: string): { acknowledged: number[]; kill(): Promise<void> } {
  const child = spawn(process.execPath, ["--import", "tsx", WRITER, dataDir], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  const acknowledged: number[] = [];
  createInterface(child.stdout).on("line", (line) => acknowledged.push(Number(line)));
  async function kill(): Promise<void> {
    child.kill("SIGKILL");
    await closed;
  }
  onTestFinished(kill);
  return { acknowledged, kill };
}

async function storedIds({ client }: Database): Promise<number[]> {
  return (await client.$queryRaw<{ id: number }[]>`SELECT id FROM probe`).map(({ id }) => id);
}

/** Puts `replacement` in place of fs.fsyncSync, and returns the function that undoes it. */
function replaceFsync(replacement: (descriptor: number) => void): () => void {
  const spy = vi.spyOn(fs, "fsyncSync").mockImplementation(replacement);
  syncBuiltinESMExports();
  function restore(): void {
    spy.mockRestore();
    syncBuiltinESMExports();
  }
  onTestFinished(restore);
  return restore;
}

test("a live process keeps others out, and kill -9 frees the lock and loses no acknowledged write", async () => {
  const dataDir = await migratedFolder();
  const acknowledged: number[] = [];
  for (let round = 0; round < 3; round++) {
    const writer = startWriter(dataDir);
    await vi.waitUntil(() => writer.acknowledged.length > 100, patiently);
    await expect(openDatabase({ dataDir })).rejects.toThrow("in use by another Memwarden process");
    await writer.kill();
    acknowledged.push(...writer.acknowledged);
  }
  expect(await storedIds(await open(dataDir))).toEqual(expect.arrayContaining(acknowledged));
});

test("a first start that is killed half-way does not spoil the next", async () => {
  const dataDir = temporaryFolder();
  const writer = startWriter(dataDir);
  const hasBegunCopying = (folder: string): boolean => fs.existsSync(join(dataDir, folder, "PG_VERSION"));
  await vi.waitUntil(() => fs.readdirSync(dataDir).some(hasBegunCopying), patiently);
  await writer.kill();
  expect(fs.existsSync(join(dataDir, "pgdata"))).toBe(false);

  expect(await (await open(dataDir)).client.user.count()).toBe(0);
});

test("a commit flushes the log to disk, and a checkpoint the table", async () => {
  const dataDir = await migratedFolder();
  const { client } = await open(dataDir);
  await client.$executeRaw`CREATE TABLE probe (id int)`;
  const inode = (...path: string[]): number => fs.statSync(join(dataDir, "pgdata", ...path)).ino;
  const flushed: number[] = [];
  replaceFsync((descriptor) => flushed.push(fs.fstatSync(descriptor).ino));

  await client.$executeRaw`INSERT INTO probe VALUES (1)`;
  const flushedByCommit = [...flushed];
  await client.$executeRaw`CHECKPOINT`;

  const [{ log, heap }] = await client.$queryRaw<[{ log: string; heap: string }]>`
    SELECT pg_walfile_name(pg_current_wal_lsn()) AS log, pg_relation_filepath('probe') AS heap`;
  expect(flushedByCommit).toContain(inode("pg_wal", log));
  expect(flushed).toContain(inode(heap));
});

test("a failed flush is not acknowledged, and the database starts again by itself", async () => {
  const database = await open(await migratedFolder());
  const insert = (id: number): Promise<number> =>
    database.client.$transaction((db) => db.$executeRaw`INSERT INTO probe VALUES (${id})`);
  await database.client.$executeRaw`CREATE TABLE probe (id int)`;
  await insert(1);

  const repairDisk = replaceFsync(() => {
    throw new Error("EIO");
  });
  const failure = await insert(2).catch((error: unknown) => error);
  expect([isDatabaseUnavailable(failure), isDiskFull(failure)]).toEqual([true, false]);
  repairDisk();

  await vi.waitFor(() => insert(3), { ...patiently, interval: 200 });
  expect(await storedIds(database)).toEqual(expect.arrayContaining([1, 3]));
});

test("a full disk is named as the cause, and writing goes on once there is space", async () => {
  const database = await open(await migratedFolder());
  const insert = (id: number): Promise<number> =>
    database.client.$executeRaw`INSERT INTO probe VALUES (${id})`;
  await database.client.$executeRaw`CREATE TABLE probe (id int)`;

  const fullDisk = vi.spyOn(fs, "writeSync").mockImplementation(() => {
    throw Object.assign(new Error("No space left on device"), { code: "ENOSPC" });
  });
  onTestFinished(() => fullDisk.mockRestore());
  // The table's first page cannot be written, and then the log cannot.
  await expect(insert(1)).rejects.toSatisfy(isDiskFull);
  await expect(database.client.$executeRaw`DROP TABLE probe`).rejects.toSatisfy(isDiskFull);
  fullDisk.mockRestore();

  await vi.waitFor(() => insert(2), { ...patiently, interval: 200 });
  expect(await storedIds(database)).toEqual([2]);
});

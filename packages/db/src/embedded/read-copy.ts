import { constants, existsSync } from "node:fs";
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { OperatorError } from "@memwarden/log";
import type pg from "pg";
import { withConnection } from "../create-pool";
import { clustersIn } from "./clusters";
import { tryLock } from "./lock-directory";
import { withPglite } from "./with-pglite";

const CONTROL = "global/pg_control";
const LOG = "pg_wal";
const MAX_ATTEMPTS = 10;
const LOCK = "copy.lock";

/**
 * Reads one moment of an embedded database that another process may be serving. Its one connection is never
 * taken: this copies its files, and opens the copy as if after a crash.
 */
export async function readCopy<T>(
  dataDir: string,
  read: (connection: pg.ClientBase) => Promise<T>,
): Promise<T> {
  const folder = resolve(/* turbopackIgnore: true */ dataDir);
  const { present, restored, copy } = clustersIn(folder);
  const original = [restored, present].find((cluster) => existsSync(/* turbopackIgnore: true */ cluster));
  if (!original)
    throw new Error(
      `There is no database in ${folder}. Run this with the server's MEMWARDEN_HOME or DATABASE_URL.`,
    );

  let unlock = tryLock(folder, LOCK);
  for (; !unlock; unlock = tryLock(folder, LOCK)) await setTimeout(200);
  try {
    await copyCluster(original, copy).catch((cause: Error) => {
      throw new OperatorError(
        `Cannot copy the database to ${copy}: ${cause.message}. A backup needs as much free space there as the database takes.`,
        { cause },
      );
    });
    return await withPglite(copy, (pool) => withConnection(pool, read));
  } finally {
    await rm(copy, { recursive: true, force: true }).finally(unlock);
  }
}

/** A checkpoint now would make the copy start again. */
export function isBeingCopied(folder: string): boolean {
  const unlock = tryLock(folder, LOCK);
  unlock?.();
  return !unlock;
}

/** A backup that was killed leaves its copy, which later erasures would not reach. */
export async function dropAbandonedCopy(folder: string): Promise<void> {
  const unlock = tryLock(folder, LOCK);
  if (unlock) await rm(clustersIn(folder).copy, { recursive: true, force: true }).finally(unlock);
}

/**
 * As PostgreSQL's own base backup: the control file names a checkpoint, and the log since then mends every page
 * that changed under the copy. So the log goes last. Only a later checkpoint can remove some of it, and that shows
 * in the control file.
 */
async function copyCluster(from: string, to: string): Promise<void> {
  const readControl = (): Promise<Buffer> => readFile(/* turbopackIgnore: true */ inside(from, CONTROL));
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    await rm(to, { recursive: true, force: true });
    const control = await readControl();
    await copyFolder(from, to);
    await copyFolder(inside(from, LOG), inside(to, LOG));
    if (control.equals(await readControl())) return writeFile(inside(to, CONTROL), control);
  }
  throw new Error("it keeps changing too quickly. Try again when fewer writes arrive");
}

/** All but the log. A file may go meanwhile, and the log then says so. */
async function copyFolder(from: string, to: string): Promise<void> {
  await mkdir(to, { mode: 0o700 });
  const entries = await readdir(/* turbopackIgnore: true */ from, { withFileTypes: true }).catch(unlessGone);
  await Promise.allSettled(
    (entries ?? [])
      .filter(({ name }) => name !== LOG)
      .map((entry) => {
        const [source, target] = [inside(from, entry.name), inside(to, entry.name)];
        if (entry.isDirectory()) return copyFolder(source, target);
        return copyFile(source, target, constants.COPYFILE_FICLONE).catch(unlessGone);
      }),
  ).then((copies) => {
    // Only once all have ended, or one could write into the folder while it is being removed.
    for (const copy of copies) if (copy.status === "rejected") throw copy.reason;
  });
}

function inside(folder: string, name: string): string {
  return join(/* turbopackIgnore: true */ folder, name);
}

function unlessGone(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

import { open, readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { startPglite } from "./start-pglite";

/** Creates PostgreSQL's files beside `folder` and renames them, since a half-written folder never opens. */
export async function initialiseCluster(folder: string): Promise<void> {
  const draft = `${folder}.draft`;
  await rm(draft, { recursive: true, force: true });
  await (await startPglite({ dataDir: draft })).close();

  // PGlite copies the initial files in without flushing them.
  const entries = await readdir(/* turbopackIgnore: true */ draft, { recursive: true });
  for (const entry of [...entries, "."]) await flush(join(/* turbopackIgnore: true */ draft, entry));
  await rename(draft, folder);
  await flush(dirname(folder));
}

async function flush(path: string): Promise<void> {
  // Windows flushes only what is open for writing, and never a folder.
  const windows = process.platform === "win32";
  const file = await open(/* turbopackIgnore: true */ path, windows ? "r+" : "r");
  try {
    if (!windows || (await file.stat()).isFile()) await file.sync();
  } finally {
    await file.close();
  }
}

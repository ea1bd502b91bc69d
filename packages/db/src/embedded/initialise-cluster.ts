import { readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import type pg from "pg";
import { flush } from "../flush";
import { withPglite } from "./with-pglite";

/** Creates PostgreSQL's files beside `folder` and renames them, since a half-written folder never opens. */
export async function initialiseCluster(
  folder: string,
  fill: (pool: pg.Pool) => Promise<void> = async () => {},
): Promise<void> {
  const draft = `${folder}.draft`;
  await rm(draft, { recursive: true, force: true });
  await withPglite(draft, fill).catch(async (error: unknown) => {
    await rm(draft, { recursive: true, force: true });
    throw error;
  });

  // PGlite copies the initial files in without flushing them.
  const entries = await readdir(/* turbopackIgnore: true */ draft, { recursive: true });
  for (const entry of [...entries, "."]) await flush(join(/* turbopackIgnore: true */ draft, entry));
  await rename(draft, folder);
  await flush(dirname(folder));
}

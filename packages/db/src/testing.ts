import type { Database } from "./database";
import { wrapPglite } from "./embedded/open-embedded";
import { startPglite } from "./embedded/start-pglite";
import { openServer } from "./open-server";
import { copyMigrated, migratedSnapshot } from "./test-support/migrated-snapshot";
import { createScratchDatabase } from "./test-support/scratch-database";

/** A fresh, migrated database for one test file: in memory, or on the server in TEST_DATABASE_URL. */
export async function openTestDatabase(): Promise<Database> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) return wrapPglite(await startPglite({ loadDataDir: await migratedSnapshot() }));

  const scratch = await createScratchDatabase(serverUrl);
  const database = await openServer(scratch.url).catch(async (error: unknown) => {
    await scratch.drop();
    throw error;
  });
  return { ...database, close: () => database.close().finally(scratch.drop) };
}

export { copyMigrated, createScratchDatabase };

import type { Database } from "./database";
import { openEmbedded } from "./embedded/open-embedded";
import { openServer } from "./open-server";

export type { Database, Db } from "./database";
export * from "./generated/client";
export { insertRows } from "./insert-rows";
export { isDatabaseUnavailable, isDiskFull } from "./is-database-unavailable";
export { repositoryRoot } from "./repository-root";

/** Opens a PostgreSQL server or an embedded database, and brings its schema up to date. */
export function openDatabase(options: { url: string } | { dataDir: string }): Promise<Database> {
  return "url" in options ? openServer(options.url) : openEmbedded(options.dataDir);
}
export { countMigrations } from "./migrations/count-migrations";
export { updateMemories } from "./update-memories";

import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Server } from "../../../e2e/support/server";
import { openForInspection } from "../../../packages/db/src/test-support/open-for-inspection";
import { checkPages, type Query } from "./invariants";

/** Looks into a stopped server's database. It opens a copy, so that recovering the original is left to the server. */
export async function inspectCopy(server: Server, inspect: (query: Query) => Promise<void>): Promise<void> {
  const copy = await mkdtemp(join(tmpdir(), "memwarden-copy-"));
  try {
    await cp(join(server.home, "database", "pgdata"), copy, { recursive: true });
    const pglite = await openForInspection(copy);
    const query: Query = async (sql, parameters) =>
      (await pglite.query<Record<string, unknown>>(sql, parameters)).rows;
    await inspect(query)
      .then(() => checkPages(query))
      .finally(() => pglite.close());
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/** On a new port, since another program may have taken the last. */
export async function startAgain(server: Server): Promise<void> {
  server.url = "";
  await server.start();
}

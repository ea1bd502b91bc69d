import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import { type Prisma, PrismaClient } from "./generated/client";
import { applyMigrations } from "./migrations/apply-migrations";
import { readMigrations } from "./migrations/read-migrations";
import { statementNamer } from "./statement-names";

/** The client or one of its transactions. */
export type Db = Prisma.TransactionClient;

export type Database = {
  client: PrismaClient;
  kind: "embedded" | "server";
  close(): Promise<void>;
};

export function createPrismaClient(pool: pg.Pool): PrismaClient {
  return new PrismaClient({
    adapter: new PrismaPg(pool, { statementNameGenerator: statementNamer() }),
    // The defaults (2 s and 5 s) fail healthy requests when hundreds queue for one connection.
    transactionOptions: { maxWait: 120_000, timeout: 120_000 },
  });
}

/** Migrates and wraps a pool. `release` frees what lies under the pool, on close or on failure. */
export async function createDatabase(
  kind: Database["kind"],
  pool: pg.Pool,
  { backupDir, release }: { backupDir?: string; release?: () => Promise<void> },
): Promise<Database> {
  const client = createPrismaClient(pool);
  let closing: Promise<void> | undefined;

  async function shutDown(): Promise<void> {
    try {
      await client.$disconnect();
      await pool.end();
    } finally {
      await release?.();
    }
  }

  try {
    await applyMigrations(pool, readMigrations(), backupDir);
  } catch (error) {
    await shutDown();
    throw error;
  }
  return { client, kind, close: () => (closing ??= shutDown()) };
}

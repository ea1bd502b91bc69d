import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { inspect } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { createPool } from "./create-pool";
import { createPrismaClient } from "./database";
import { type Database, isDatabaseUnavailable, openDatabase } from "./index";
import { readMigrations } from "./migrations/read-migrations";
import { createScratchDatabase, runSql, type ScratchDatabase } from "./test-support/scratch-database";

const serverUrl = process.env.TEST_DATABASE_URL ?? "";

/** The URL of a server that hangs up on every caller. */
async function brokenServerUrl(): Promise<string> {
  const server = createServer((socket) => socket.resume().end()).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return `postgresql://ada:hunter2@127.0.0.1:${(server.address() as AddressInfo).port}/memory`;
}

async function refusal(url: string): Promise<string> {
  return inspect(await openDatabase({ url }).catch((error: unknown) => error), { depth: null });
}

test("an unreachable server is named with a remedy, and without the password", async () => {
  const error = await refusal(await brokenServerUrl());
  expect(error).toMatch(/Cannot connect to PostgreSQL at 127.0.0.1:\d+\/memory: .+DATABASE_URL/);
  expect(error).not.toContain("hunter2");
});

test.each([
  "hunter2",
  "mysql://ada:hunter2@db.invalid/memory",
  "postgresql://ada.invalid:1/hunter2@db.invalid/memory",
])("the malformed URL %s is refused without being repeated", async (url) => {
  const error = await refusal(url);
  expect(error).toContain("not a PostgreSQL URL");
  expect(error).not.toContain("hunter2");
});

test("a dropped connection counts as an outage for every kind of query", async () => {
  const client = createPrismaClient(createPool({ connectionString: await brokenServerUrl() }));
  await expect(client.user.count()).rejects.toSatisfy(isDatabaseUnavailable);
  await expect(client.$queryRaw`SELECT 1`).rejects.toSatisfy(isDatabaseUnavailable);
  await expect(client.$transaction((db) => db.user.count())).rejects.toSatisfy(isDatabaseUnavailable);
});

describe.runIf(serverUrl)("on a server", () => {
  async function emptyDatabase(): Promise<ScratchDatabase> {
    const scratch = await createScratchDatabase(serverUrl);
    onTestFinished(scratch.drop);
    return scratch;
  }

  async function open(url: string): Promise<Database> {
    const database = await openDatabase({ url });
    onTestFinished(database.close);
    return database;
  }

  test("servers that start together apply each migration once", async () => {
    const { url } = await emptyDatabase();
    const [{ client }] = await Promise.all([open(url), open(url), open(url), open(url)]);
    expect(await client.$queryRaw`SELECT migration_name AS name FROM _prisma_migrations ORDER BY 1`).toEqual(
      readMigrations().map(({ name }) => ({ name })),
    );
  });

  test("sessions are in UTC whatever the database's own zone", async () => {
    const { name, url } = await emptyDatabase();
    await runSql(url, `ALTER DATABASE ${name} SET TimeZone = 'Asia/Shanghai'`);
    const { client } = await open(url);
    expect(await client.$queryRaw`SHOW TimeZone`).toEqual([{ TimeZone: "UTC" }]);
  });

  test("losing every connection fails the transaction in flight, and the next query reconnects", async () => {
    const { name, url } = await emptyDatabase();
    const { client } = await open(url);
    const interrupted = client.$transaction(async (db) => {
      await client.user.count(); // leaves a second connection idle
      await runSql(
        serverUrl,
        `SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = '${name}'`,
      );
      await db.user.count();
    });
    await expect(interrupted).rejects.toSatisfy(isDatabaseUnavailable);
    expect(await client.user.count()).toBe(0);
  });
});

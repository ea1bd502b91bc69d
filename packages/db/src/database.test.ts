import { afterAll, beforeEach, expect, test } from "vitest";
import { isDatabaseUnavailable } from "./index";
import { openTestDatabase } from "./testing";

const { client, close } = await openTestDatabase();
afterAll(close);

beforeEach(async () => {
  await client.$executeRaw`DROP TABLE IF EXISTS probe`;
  await client.$executeRaw`CREATE TABLE probe (id int PRIMARY KEY)`;
});

test("concurrent transactions see their own results, and commit or roll back alone", async () => {
  const ids = Array.from({ length: 300 }, (_, id) => id);
  const outcomes = await Promise.allSettled(
    ids.map((id) =>
      id % 3 === 0
        ? client.$queryRaw`SELECT 1 / 0`
        : client.$transaction(async (db) => {
            await db.$executeRaw`INSERT INTO probe VALUES (${id})`;
            const rows = await db.$queryRaw`SELECT id FROM probe WHERE xmin = pg_current_xact_id()::xid`;
            if (id % 3 === 1) await db.$executeRaw`INSERT INTO probe VALUES (${id})`;
            return rows;
          }),
    ),
  );

  const committed = ids.filter((id) => id % 3 === 2).map((id) => ({ id }));
  expect(outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : []))).toEqual(
    committed,
  );
  expect(await client.$queryRaw`SELECT id FROM probe ORDER BY id`).toEqual(committed);
});

test("a refused query is not an outage, and the next one works", async () => {
  await expect(client.$queryRaw`SELECT 1 / 0`).rejects.toSatisfy((error) => !isDatabaseUnavailable(error));
  expect(await client.$queryRaw`SELECT 1 AS id`).toEqual([{ id: 1 }]);
});

test("values of several megabytes go in and come out whole", async () => {
  const text = "记忆 memory ".repeat(400_000);
  const [row] = await client.$queryRaw<[{ text: string }]>`SELECT ${text}::text AS text`;
  expect(row.text === text).toBe(true);
});

test("a chain of queries leaves the event loop a turn after each", async () => {
  let turns = 0;
  for (let query = 0; query < 50; query++) {
    setImmediate(() => turns++);
    await client.$queryRaw`SELECT 1`;
  }
  expect(turns).toBeGreaterThanOrEqual(40);
});

test("the session is in UTC and has pgvector", async () => {
  expect(
    await client.$queryRaw`SELECT current_setting('TimeZone') AS zone, '[0,3]'::vector <-> '[4,0]' AS distance`,
  ).toEqual([{ zone: "UTC", distance: 5 }]);
});

import { expect, test } from "vitest";
import { transact, transactAlone } from "./context";
import { useAgent } from "./testing/use-agent";

const newAgent = useAgent();

test("work that loses a deadlock runs again, and leaves its effects once", async () => {
  const { db, lead } = await newAgent();
  let attempts = 0;
  await transact(lead, async ({ db }) => {
    await db.$executeRaw`UPDATE team SET name = name || '!'`;
    if (++attempts === 1) await db.$executeRaw`DO $$ BEGIN RAISE deadlock_detected; END $$`;
  });
  expect([attempts, (await db.team.findFirstOrThrow()).name]).toEqual([2, "Test!"]);
});

test("a team's waiting writers let a reader in ahead of them", async () => {
  const { db, lead } = await newAgent();
  let written = 0;
  // The tenth waits for the reader, which would never be answered from behind all forty.
  const write = async () => (++written === 10 ? await read : undefined);
  // As with an idempotency key: a lock of its own, then the team's.
  const writes = Array.from({ length: 40 }, (_, n) =>
    transactAlone(lead, `own:${n}`, (inner) => transactAlone(inner, "shared", write)),
  );
  const read: Promise<boolean> = Promise.race(writes).then(async () => (await db.team.count()) > 0);
  expect((await Promise.all(writes)).filter(Boolean)).toEqual([true]);
});

test("a transaction's own locks do not wait in line behind those that wait for it", async () => {
  const { lead } = await newAgent();
  const nest = (context: typeof lead, depth: number): Promise<number> =>
    transactAlone(context, "shared", async (inner) => (depth < 5 ? nest(inner, depth + 1) : depth));
  expect(await Promise.all(Array.from({ length: 5 }, () => nest(lead, 1)))).toEqual([5, 5, 5, 5, 5]);
});

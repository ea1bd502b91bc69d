import { expect, test } from "vitest";
import { transact } from "./context";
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

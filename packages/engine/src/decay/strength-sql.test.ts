import fc from "fast-check";
import { expect, test } from "vitest";
import { writeMemory } from "../memories/write-memories";
import { useAgent } from "../testing/use-agent";
import { addDays } from "../time";
import { fadesAt, strengthAt } from "./strength";
import { liveStrengths } from "./strength-sql";

const newAgent = useAgent();

test("the database computes the same strength and fading time as the rule", async () => {
  const { db, agent } = await newAgent();
  const { id } = await writeMemory(agent, { text: "Deploys run on Tuesdays", store: "private" });
  const now = new Date("2026-06-01");
  const moment = fc.integer({ min: -50_000, max: 100 }).map((hours) => addDays(now, hours / 24));
  const state = fc.record({
    confidence: fc.integer({ min: 0, max: 98 }).map((percent) => percent / 100),
    lastVerifiedAt: moment,
    lastUsedAt: fc.option(moment),
  });
  const halfLife = fc.constantFrom(undefined, null, 1, 7.5, 365, 3_650);

  const property = fc.asyncProperty(state, halfLife, async (data, halfLifeDays) => {
    const memory = await db.memory.update({ where: { id }, data: { ...data } });
    const [row] = await db.$queryRaw<[{ strength: number; fadesAt: Date | null }]>`
      SELECT * FROM ${liveStrengths({ storeIds: [memory.storeId], now, halfLifeDays })} AS live`;
    const days = halfLifeDays === undefined ? 90 : halfLifeDays;

    expect(row.strength).toBeCloseTo(strengthAt(memory, days, now), 9);
    expect(Number(row.fadesAt)).toBeCloseTo(Number(fadesAt(memory, days)), -1);
  });
  await fc.assert(property, { seed: 1 });
});

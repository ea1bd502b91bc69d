import { estimateTokens } from "@memwarden/language/text/tokens";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BudgetedBlock } from "./budget";

test("a block never exceeds its budget, and no clip splits a character", () => {
  const text = fc.string({
    unit: fc.constantFrom("word ", "用户", "😀", "x", "1", ",", "\n"),
    maxLength: 300,
    size: "max",
  });
  const property = fc.property(
    fc.integer({ min: 1, max: 600 }),
    fc.array(fc.tuple(text, fc.boolean())),
    (budget, lines) => {
      const block = new BudgetedBlock(budget);
      for (const [line, clips] of lines) block[clips ? "addClipped" : "add"](line);
      expect(estimateTokens(block.toString())).toBeLessThanOrEqual(budget);
      expect(block.toString().isWellFormed()).toBe(true);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("what is too long is left out or clipped, and a reserve stays free", () => {
  const block = new BudgetedBlock(200);
  expect(block.add("word ".repeat(500))).toBe(false);
  expect(block.toString()).toBe("");
  expect(block.addClipped("word ".repeat(500), 50)).toBe(true);
  expect(block.add("word ".repeat(20))).toBe(true);
});

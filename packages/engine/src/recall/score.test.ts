import { expect, test } from "vitest";
import type { MemoryRecord } from "../memories/record";
import { NOW, sampleMemory } from "../testing/sample-memory";
import { termsOf } from "../text/terms";
import type { Candidate } from "./candidate";
import { isRelevant, scored } from "./score";

function candidate(bm25: number, columns: Partial<MemoryRecord> = {}, matched = ["queue"]): Candidate {
  const memory = sampleMemory({ text: "The queue drains nightly" }, columns);
  return { source: "memory", id: memory.id, text: "", flags: [], memory, bm25, matched, score: 0, parts: {} };
}
const scoreOf = (one: Candidate) => scored(one, 10, NOW).score;

test("strength orders equal matches, and cannot outweigh a much better match", () => {
  const ancient = { lastVerifiedAt: new Date("2000-01-01") };
  expect(scoreOf(candidate(10, ancient))).toBeLessThan(scoreOf(candidate(10)));
  expect(scoreOf(candidate(10, ancient))).toBeGreaterThan(scoreOf(candidate(7, { confidence: 0.98 })));
});

test("a pending memory ranks below its approved equal", () => {
  expect(scoreOf(candidate(10, { status: "pending" }))).toBeLessThan(scoreOf(candidate(10)));
});

test("a faint match, or one word of a long query, is not relevant", () => {
  const long = termsOf("queue cache billing login deploy index worker schema tenant region quota");
  expect(isRelevant(candidate(10), 10, ["queue"])).toBe(true);
  expect(isRelevant(candidate(1), 10, ["queue"])).toBe(false);
  expect(isRelevant(candidate(10), 10, long)).toBe(false);
  expect(isRelevant(candidate(10, {}, long.slice(0, 2)), 10, long)).toBe(true);
});

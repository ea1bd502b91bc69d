import { termsOf } from "@memwarden/language/text/terms";
import { expect, test } from "vitest";
import type { MemoryRecord } from "../memories/record";
import { NOW, sampleMemory } from "../testing/sample-memory";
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

function isServed(query: string, text: string): boolean {
  const terms = [...new Set(termsOf(query))];
  const matched = terms.filter((term) => termsOf(text).includes(term));
  return isRelevant(candidate(10, {}, matched), 10, terms);
}

test.each([
  ["how do I get a parking permit for the database team?", "Canary gets one percent"],
  ["how do I get a parking permit for the database team?", "Team pager is PagerDuty"],
  ["getUserById", "Canary gets one percent"],
  ["地下车库的停车证怎么使用", "前端使用 React"],
  ["Kafka 消费者延迟的问题", "登录问题已修复"],
  ["团队使用的彩色打印机", "团队使用飞书"],
])("%j shares only generic words with %j", (query, text) => {
  expect(isServed(query, text)).toBe(false);
});

test.each([
  ["where does Jon live", "Jon moved to Graz"],
  ["which database do we use?", "We use Postgres"],
  ["what does the team use?", "Team pager is PagerDuty"],
  ["how do I get a parking permit", "Parking is behind the office"],
  ["团队使用什么", "前端使用 React"],
  ["用户使用的问题", "登录前必须校验用户身份"],
  ["猫的问题", "小李养猫"],
])("%j finds %j", (query, text) => {
  expect(isServed(query, text)).toBe(true);
});

test("a generic word does not count beside a better match", () => {
  expect(isRelevant(candidate(5, {}, ["use"]), 10, termsOf("which database do we use?"))).toBe(false);
});

import { estimateTokens } from "@memwarden/language/text/tokens";
import { describe, expect, it } from "vitest";
import type { Said } from "./said";
import { summarise } from "./summary";

const user = (text: string): Said => ({ role: "user", text });
const assistant = (text: string): Said => ({ role: "assistant", text });
const oneByOne = (turns: Said[], budget: number): string =>
  turns.reduce((summary, turn) => summarise(summary, [turn], budget), "");

const OPENING = [
  user("Hi there!"),
  user("Migrate the billing service to Postgres. Don't change the public API."),
  assistant("Sure, let me take a look."),
  user("We decided to use Prisma."),
  assistant("I tried pgloader but it drops the enums."),
  user("ok thanks"),
  user("Don't change the public API!"),
  assistant("I wrote the schema. Next I'll backfill the invoices."),
];

describe("summarise", () => {
  it("keeps what matters once, however the turns arrive", () => {
    const expected = [
      "Goal: Migrate the billing service to Postgres",
      "Constraint: Don't change the public API",
      "Decision: We decided to use Prisma",
      "Failed: pgloader — it drops the enums",
      "Done: I wrote the schema",
      "Next: backfill the invoices",
    ].join("\n");
    expect(summarise("", OPENING, 300)).toBe(expected);
    expect(oneByOne(OPENING, 300)).toBe(expected);
  });

  it("labels a Chinese conversation in Chinese", () => {
    const turns: Said[] = [
      user("hi"),
      user("帮我把订单服务迁移到 Postgres。不能停机。"),
      { role: "tool", text: "Failed: pgloader\nenum not supported" },
    ];
    const expected =
      "目标：帮我把订单服务迁移到 Postgres\n约束：不能停机\n失败：pgloader — enum not supported";
    expect(summarise("", turns, 300)).toBe(expected);
    expect(oneByOne(turns, 300)).toBe(expected);
  });

  it("keeps the goal, early constraints and the latest failure through a long session", () => {
    const later = Array.from({ length: 100 }, (_, n) => [
      user(`Table t${n} must keep its ids.`),
      assistant(`I tried loader l${n} but it crashed.`),
      assistant(`I added index i${n}.`),
    ]).flat();
    for (const summary of [
      oneByOne([...OPENING, ...later], 150),
      summarise("", [...OPENING, ...later], 150),
    ]) {
      expect(estimateTokens(summary)).toBeLessThanOrEqual(150);
      for (const kept of ["billing service", "public API", "Prisma", "l99"]) expect(summary).toContain(kept);
    }
  });

  it("keeps someone else's prose, and still finds room for a new decision", () => {
    const prose = "The user is porting the parser.\n\nThe lexer is finished.";
    const turns = [user("We decided to drop Python 2.")];
    expect(summarise(prose, turns, 200)).toBe(`${prose}\nDecision: We decided to drop Python 2`);
    expect(summarise(prose.repeat(50), turns, 100)).toMatch(/^The user is porting.*drop Python 2$/s);
  });

  it("has one goal after a change of task", () => {
    const turns = [
      user("Fix the CSV export"),
      assistant("Next I'll profile the query."),
      user("Actually, drop that. New task: add rate limiting."),
    ];
    expect(oneByOne(turns, 300)).toBe("Goal: add rate limiting");
  });

  it.each([
    "ugh this always happens, the linter is never happy",
    "the linter is never happy",
    "do you remember what port staging uses?",
    "what port does the staging database use?",
    "Weird. It looks the same to me.",
  ])("lets %j go", (text) => expect(summarise("Goal: Ship", [user(text)], 300)).toBe("Goal: Ship"));

  it("keeps a picked option, with or without the question", () => {
    const answer = "Postgres. Redis gets flushed on every deploy so we can't rely on it";
    const question = assistant("Redis or a Postgres table?");
    expect(summarise("", [question, user(answer)], 300)).toBe(`Decision: ${answer}`);
    expect(oneByOne([question, user(answer)], 300)).toBe(`Decision: ${answer}`);
    expect(summarise("", [question, user("Redis")], 300)).toBe("Decision: Redis");
  });

  it("files each part of a compound request to remember", () => {
    const turn = user(
      "Remember this: I prefer pnpm, we deploy on Fridays, and I still need to fix the login test",
    );
    expect(summarise("", [turn], 300)).toBe(
      "Constraint: I prefer pnpm\nFact: we deploy on Fridays\nNext: fix the login test",
    );
  });

  it("drops a failed command that later succeeds", () => {
    const previous = "Goal: Ship\nFailed: pnpm test — Error: timeout";
    expect(summarise(previous, [{ role: "tool", text: "$ pnpm test\nok" }], 300)).toBe("Goal: Ship");
  });

  it.each([0, 1, 5, 12, 30, 60])("stays within %i tokens", (budget) => {
    for (const previous of ["", "Some earlier prose. ".repeat(40)])
      expect(estimateTokens(summarise(previous, OPENING, budget))).toBeLessThanOrEqual(budget);
  });
});

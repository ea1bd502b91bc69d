import { describe, expect, it } from "vitest";
import { estimateTokens } from "../../text/tokens";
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

  it.each([0, 1, 5, 12, 30, 60])("stays within %i tokens", (budget) => {
    for (const previous of ["", "Some earlier prose. ".repeat(40)])
      expect(estimateTokens(summarise(previous, OPENING, budget))).toBeLessThanOrEqual(budget);
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { clipToTokens, estimateTokens } from "./tokens";

describe("estimateTokens", () => {
  it.each([
    ["", 0, 0],
    ["Billing uses Postgres for all invoices.", 8, 11],
    ["登录前必须校验用户身份", 11, 16],
    ["9fceb02d0ae598e95dc970b74767f19372d61af8", 22, 32],
    ["🎉🎉🎉", 6, 9],
  ])("puts %j between %i and %i", (text, least, most) => {
    expect(estimateTokens(text)).toBeGreaterThanOrEqual(least);
    expect(estimateTokens(text)).toBeLessThanOrEqual(most);
  });
});

describe("clipToTokens", () => {
  it("leaves alone what fits, and marks a cut", () => {
    expect(clipToTokens("Use tabs", 5)).toBe("Use tabs");
    expect(clipToTokens("one two six ten red", 3)).toBe("one two…");
    expect(clipToTokens("Use tabs", 0)).toBe("");
  });

  it("stays within any budget, on whole characters", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), fc.nat(20), (text, budget) => {
        const clipped = clipToTokens(text, budget);
        return estimateTokens(clipped) <= budget && clipped.isWellFormed();
      }),
    );
  });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../time";
import { strengthCurve } from "./curve";
import { FADED_STRENGTH, fadesAt, strengthAt } from "./strength";

const day = (n: number) => addDays(new Date("2026-01-01"), n);
const usedOn = (n: number | null) => ({
  confidence: 0.8,
  lastVerifiedAt: day(0),
  lastUsedAt: n === null ? null : day(n),
});

test.each([
  ["is whole when new", null, 0, 0.8],
  ["halves each half-life", null, 180, 0.2],
  ["runs from the last use", 30, 120, 0.4],
  ["gains one half-life from use at most", 270, 270, 0.2],
  ["ignores a use before the verification", -50, 90, 0.4],
  ["never exceeds the confidence", null, -10, 0.8],
])("strength %s", (_, used, at, expected) => {
  expect(strengthAt(usedOn(used), 90, day(at))).toBeCloseTo(expected, 9);
});

test("without a half-life nothing fades", () => {
  expect([strengthAt(usedOn(null), null, day(9_000)), fadesAt(usedOn(null), null)]).toEqual([0.8, null]);
});

test("a memory fades exactly when its strength reaches the threshold", () => {
  const property = fc.property(
    fc.integer({ min: -99, max: 999 }),
    fc.integer({ min: 1, max: 3_650 }),
    (used, halfLife) => {
      const at = fadesAt(usedOn(used), halfLife) ?? day(0);
      expect(strengthAt(usedOn(used), halfLife, at)).toBeCloseTo(FADED_STRENGTH, 6);
    },
  );
  fc.assert(property, { seed: 1 });
});

test("a curve steps up at each use and verification, in whatever order they are given", () => {
  const points = strengthCurve(
    [
      { type: "verified", at: day(180), confidence: 0.98 },
      { type: "used", at: day(90), count: 3 },
      { type: "verified", at: day(0), confidence: 0.8 },
    ],
    { halfLifeDays: 90, until: day(270), samples: 1 },
  );
  const point = (at: number, strength: number, mark = {}) => ({ time: day(at).getTime(), strength, ...mark });
  expect(points).toEqual([
    point(0, 0.8, { verified: true }),
    point(90, 0.4),
    point(90, 0.8, { uses: 3 }),
    point(180, 0.4),
    point(180, 0.98, { verified: true }),
    point(270, 0.49),
  ]);
});

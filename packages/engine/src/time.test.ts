import { expect, test } from "vitest";
import { midnightOf, startOfDay } from "./time";

test.each([
  ["2026-03-08", "America/New_York", "2026-03-08T05:00Z"],
  ["2026-03-09", "America/New_York", "2026-03-09T04:00Z"],
  ["2026-10-04", "Australia/Sydney", "2026-10-03T14:00Z"],
  ["2026-01-01", "Asia/Kathmandu", "2025-12-31T18:15Z"],
])("%s in %s begins at %s, also when the clocks change that day", (day, zone, midnight) => {
  expect(midnightOf(day, zone)).toEqual(new Date(midnight));
  expect(startOfDay(new Date(Date.parse(midnight) + 20 * 3_600_000), zone)).toEqual(new Date(midnight));
});

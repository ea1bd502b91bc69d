import { expect, test } from "vitest";
import { isMeant } from "./plain-names";

test.each([
  ["Dates are formatted with moment", "moment", true],
  ["The request library retries twice", "request", true],
  ["The API is an Express app", "express", true],
  ["日期用 moment 处理", "moment", true],
  ["Sessions go through express-session", "express-session", true],
  ["Every pull request needs two approvals", "request", false],
  ["To debug login, tail the auth log", "debug", false],
  ["At the moment staging is read-only", "moment", false],
])("%s means the package %s: %s", (text, name, expected) => {
  expect(isMeant(text, name, "dependency")).toBe(expected);
});

test("a plainly named script needs the word", () => {
  expect(
    ["The seed script fills the database", "The seed is 42"].map((text) => isMeant(text, "seed", "script")),
  ).toEqual([true, false]);
});

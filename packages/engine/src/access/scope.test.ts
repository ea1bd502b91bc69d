import { expect, test } from "vitest";
import { isServedIn, scopeOf } from "./scope";

test.each([
  [{}, {}, true],
  [{}, { project: "web", subject: "a" }, true],
  [{ subject: "a" }, { project: "web", subject: "a" }, true],
  [{ subject: "a" }, { subject: "b" }, false],
  [{ subject: "a" }, {}, false],
  [{ project: "a" }, { subject: "a" }, false],
  [{ project: "web", subject: "a" }, { subject: "a" }, false],
])("stored under %j and read with %j is served: %s", (stored, named, isServed) => {
  expect(isServedIn(scopeOf(stored), scopeOf(named))).toBe(isServed);
});

import { expect, test } from "vitest";
import { describeError, OperatorError } from "./describe-error";

test("a message is dropped, even where it poses as a stack, and the place and the causes stay", () => {
  const cause = Object.assign(new Error("open '/notes/zebra.md'"), { code: "ENOENT", syscall: "open" });
  const described = describeError(new TypeError("bad\n    at zebra (crossing:1:1)", { cause }));
  expect(JSON.stringify(described)).not.toContain("zebra");
  expect(described).toMatchObject({ type: "TypeError", cause: { code: "ENOENT", syscall: "open" } });
  expect(described.stack?.[0]).toContain("describe-error.test.ts");
});

test.each([["zebra"], [{ text: "zebra", code: "a zebra" }], [null]])("so is a thrown %j", (thrown) => {
  expect(JSON.stringify(describeError(thrown))).not.toContain("zebra");
});

test("only messages that can quote nothing are kept", () => {
  const fromPostgres = (code: string) => describeError(Object.assign(new Error("Words"), { code })).message;
  expect([fromPostgres("53100"), fromPostgres("22P02")]).toEqual(["Words", undefined]);
  expect(describeError(new OperatorError("Restart it.")).message).toBe("Restart it.");
});

test("a cause that leads back to itself ends", () => {
  const error = new Error("round");
  error.cause = error;
  expect(describeError(error).cause?.type).toBe("Error");
});

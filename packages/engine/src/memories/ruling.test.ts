import { expect, test } from "vitest";
import { NOW, sampleMemory } from "../testing/sample-memory";
import { saysTheSame } from "./claims";
import type { WriteInput } from "./draft";
import type { MemoryRecord } from "./record";
import { ruleOnClaim } from "./ruling";

const MARCH = new Date("2026-03-01");
const editor = (value: string, input: Partial<WriteInput> = {}, columns: Partial<MemoryRecord> = {}) =>
  sampleMemory({ text: `It is ${value}`, entity: "Ana", attribute: "text editor", value, ...input }, columns);

test.each([
  ["a later value", editor("Zed"), "replaces"],
  [
    "the same names spelt otherwise",
    editor("Zed", { entity: "ＡＮＡ", attribute: "Text_Editor" }),
    "replaces",
  ],
  ["a low number in the same class", editor("Zed", { confidence: 0.1 }), "replaces"],
  ["weaker evidence", editor("Zed", { evidence: "inferred" }), "disputed"],
  [
    "weaker evidence that a person approved",
    editor("Zed", { evidence: "inferred" }, { approvedAt: NOW }),
    "replaces",
  ],
  ["an earlier value", editor("Zed", { observedAt: MARCH }), "predates"],
  [
    "an earlier, more trusted value",
    editor("Zed", { observedAt: MARCH, evidence: "user_stated" }),
    "disputed",
  ],
  ["the same value", editor("VIM"), "unopposed"],
  ["another entity", editor("Zed", { entity: "Bo" }), "unopposed"],
  ["another subject", editor("Zed", { subject: "a" }), "unopposed"],
  ["another store", editor("Zed", {}, { storeId: "other" }), "unopposed"],
  ["one of many values", editor("Zed", { multiValued: true }), "unopposed"],
])("against the current value, %s", (_, newcomer, type) => {
  expect(ruleOnClaim(newcomer, [editor("Vim", { observedAt: new Date("2026-06-01") })], NOW).type).toBe(type);
});

test.each([{ status: "pending" }, { status: "archived" }, { expiresAt: MARCH }] as const)(
  "a value with %j opposes nothing",
  (columns) => {
    expect(ruleOnClaim(editor("Zed"), [editor("Vim", {}, columns)], NOW).type).toBe("unopposed");
  },
);

test("claims decide sameness before words do", () => {
  expect(saysTheSame(editor("Vim"), editor("Vim", { text: "安娜用 Vim" }))).toBe(true);
  expect(saysTheSame(editor("Vim"), editor("Vim", { entity: "Bo" }))).toBe(false);
  expect(saysTheSame(editor("C"), editor("C++"))).toBe(false);
});

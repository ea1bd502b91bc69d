import { expect, test } from "vitest";
import { pathsIn, readTranscriptLine, withoutInjected } from "./index";

const entries = (line: unknown) => readTranscriptLine(JSON.stringify(line))?.entries ?? [];
const user = (content: unknown, rest = {}) => ({ type: "user", message: { role: "user", content }, ...rest });
const item = (payload: object) => ({ type: "response_item", payload: { call_id: "1", ...payload } });
const event = (payload: object) => ({ type: "event_msg", payload });

test.each([
  user("hi"),
  user([
    { type: "image" },
    { type: "text", text: "<ide_selection>x</ide_selection>" },
    { type: "text", text: "hi" },
  ]),
  event({ type: "user_message", message: "hi" }),
  event({ type: "item_completed", item: { type: "UserMessage", content: [{ type: "text", text: "hi" }] } }),
])("the human says hi in %j", (line) => {
  expect(entries(line)).toEqual([{ type: "message", role: "user", text: "hi" }]);
});

test.each([
  user("hi", { isMeta: true }),
  user("hi", { isCompactSummary: true }),
  user("hi", { isSidechain: true }),
  user("<command-name>/clear</command-name>"),
  user("<local-command-stdout>ok</local-command-stdout>"),
  user("[Request interrupted by user]"),
  user("<memwarden-memory>\n- a fact\n</memwarden-memory>"),
  { type: "assistant", message: { content: [{ type: "thinking", thinking: "hm" }] } },
  { type: "summary", summary: "hi" },
  item({ type: "message", role: "user", content: [{ type: "input_text", text: "hi" }] }),
  { payload: null },
  5,
])("nobody speaks in %j", (line) => {
  expect(entries(line)).toEqual([]);
});

test("injected blocks go, and a mere mention of their tags stays", () => {
  expect(withoutInjected("a <system-reminder>x</system-reminder>b <memwarden-memory>\ncut off")).toBe("a b");
  expect(withoutInjected("What is <system-reminder> for?")).toBe("What is <system-reminder> for?");
});

test.each([
  [{ type: "function_call", name: "shell", arguments: '{"command":["bash","-lc","cat a.ts"]}' }, "cat a.ts"],
  [{ type: "function_call", name: "exec_command", arguments: '{"cmd":"cat a.ts"}' }, "cat a.ts"],
  [{ type: "local_shell_call", action: { command: ["cat", "a.ts"] } }, "cat a.ts"],
  [
    { type: "custom_tool_call", name: "apply_patch", input: "*** Begin Patch\n*** Update File: a.ts\n" },
    "apply_patch a.ts",
  ],
])("Codex's call %j is labelled", (call, label) => {
  expect(entries(item(call))).toMatchObject([{ label, paths: ["a.ts"] }]);
});

test.each([
  ['{"output":"boom","metadata":{"exit_code":1}}', true],
  ["Exit code: 2\nWall time: 1 seconds\nOutput:\nboom", true],
  ["Chunk ID: a\nWall time: 1 seconds\nProcess exited with code 1\nOutput:\nboom", true],
  [{ content: "boom", success: false }, true],
  ["Exit code: 0\nWall time: 1 seconds\nOutput:\nboom", false],
  [[{ type: "input_text", text: "boom" }], false],
])("Codex's output %j failed: %s", (output, failed) => {
  expect(entries(item({ type: "function_call_output", output }))).toMatchObject([{ text: "boom", failed }]);
});

test("paths are picked out of prose", () => {
  const prompt =
    "See `src/a.ts:12`, (README.md) and 修改src/b.tsx里的 .env. Not v2.3.1, https://x.test/a.js or --out=*.js.";
  expect(pathsIn(prompt)).toEqual(["src/a.ts", "README.md", "src/b.tsx", ".env"]);
});

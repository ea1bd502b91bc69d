import { describe, expect, test } from "vitest";
import { decodeText, locate, readInstructions } from "./index";

const textsOf = (markdown: string) =>
  readInstructions(markdown).instructions.map(({ line, text }) => [line, text]);

test.each([
  ["CLAUDE.md", "claude", ""],
  ["api/.claude/CLAUDE.md", "claude", "api"],
  ["api/CLAUDE.local.md", "claude-local", "api"],
  [".claude/rules/db/sql.md", "claude-rule", ""],
  ["a/b/AGENTS.md", "agents", "a/b"],
  ["AGENTS.override.md", "agents-override", ""],
  ["web/.cursor/rules/ui.mdc", "cursor-rule", "web"],
  [".cursorrules", "cursorrules", ""],
  [".claude/skills/release/SKILL.md", "skill", ""],
  ["skills/release/SKILL.md", "skill", "skills/release"],
])("%s is a %s file", (path, kind, folder) => {
  expect(locate(path)).toEqual({ kind, folder });
});

test("the tools load no other file", () => {
  expect([".cursor/rules/ui.md", "NOT_CLAUDE.md", "README.md"].flatMap((path) => locate(path) ?? [])).toEqual(
    [],
  );
});

describe("splitting", () => {
  test.each(["\n", "\r\n", "\r"])("keeps line numbers with %j, a byte order mark and frontmatter", (end) => {
    const text = ["\ufeff---", "paths: src/**", "---", "# Shop", "", "-\u00a0Use **tabs** in `go.mod`"].join(
      end,
    );
    expect(textsOf(text)).toEqual([
      [4, "Shop"],
      [6, "Use tabs in `go.mod`"],
    ]);
  });

  test("joins wrapped lines, and parts lines that stand alone", () => {
    expect(textsOf("Round totals with\nDecimal, and do\nit once\nKeep cents\n金额用整数")).toEqual([
      [1, "Round totals with\nDecimal, and do\nit once"],
      [4, "Keep cents"],
      [5, "金额用整数"],
    ]);
  });

  test("tells what stands above an instruction", () => {
    const { instructions } = readInstructions("# A\n## B\n## C\nNever:\n- Deploy\n  - on Fridays\n\nRest");
    expect(instructions.slice(-2)).toMatchObject([
      { text: "on Fridays", headings: ["A", "C"], leadIns: ["Never:", "Deploy"] },
      { text: "Rest", leadIns: [] },
    ]);
  });

  test("drops comments, reads inside tags, and tells rows and code from text", () => {
    const text = "<!-- old -->\n<rules>\n- Be brief\n</rules>\n\n| a | b |\n|---|---|\n\n```sh\nmake\n```";
    expect(readInstructions(text).instructions).toMatchObject([
      { type: "text", text: "Be brief", line: 3 },
      { type: "row", line: 6 },
      { type: "code", text: "make", line: 10, language: "sh" },
    ]);
  });

  test("finds links and imports, but not in code or addresses", () => {
    const text =
      "See @docs/a.md. Ask ana@shop.test, not `@b.md`\nor [c](c.md)。参见 @文档/d.md即可\n\n```\n@e.md\n```";
    expect(readInstructions(text).instructions.flatMap(({ references }) => references)).toEqual([
      { type: "import", target: "docs/a.md", line: 1 },
      { type: "link", target: "c.md", line: 2 },
      { type: "import", target: "文档/d.md", line: 2 },
    ]);
  });
});

describe("frontmatter", () => {
  test.each([
    "globs: **/*.{ts,tsx},db/*.sql",
    "globs: **/*.{ts,tsx}, db/*.sql # both",
    'globs: "**/*.{ts,tsx},db/*.sql"',
    'globs: ["**/*.{ts,tsx}", "db/*.sql"]',
    "globs: [**/*.{ts,tsx}, db/*.sql]",
    "globs:\n  - **/*.{ts,tsx}\n  - 'db/*.sql'",
  ])("reads %j", (field) => {
    const rule = readInstructions(`---\ndescription: Money: how\n${field}\n---\nText`, "cursor-rule");
    expect(rule).toMatchObject({
      loaded: "with-files",
      description: "Money: how",
      globs: ["**/*.{ts,tsx}", "db/*.sql"],
      globsLine: 3,
    });
  });

  test.each([
    ["cursor-rule", "globs: *.ts\nalwaysApply: true", "always"],
    ["cursor-rule", "description: Billing\nglobs:", "on-request"],
    ["claude-rule", "paths:\n- 'src/**'", "with-files"],
    ["claude-rule", "title: SQL", "always"],
    ["skill", "name: release", "on-request"],
  ] as const)("a %s with %j is loaded %s", (kind, fields, loaded) => {
    expect(readInstructions(`---\n${fields}\n---\nText`, kind).loaded).toBe(loaded);
  });

  test("loses no instruction to a fence that is not closed, or to a horizontal rule", () => {
    expect(textsOf("---\nname: x\n\nBe brief")).toEqual([[4, "Be brief"]]);
    expect(textsOf("---\nBe brief\n\n---\nBe kind")).toHaveLength(2);
  });
});

test("decodes what editors save, and no binary file", () => {
  const files = [
    Buffer.from("\ufeffcafé"),
    Buffer.from("\ufeffcafé", "utf16le"),
    Buffer.from("\ufeffcafé", "utf16le").swap16(),
    Buffer.from("café", "latin1"),
    Buffer.from("d3c3d6d0cec4", "hex"),
    Buffer.from([137, 80, 0, 1]),
  ];
  expect(files.map(decodeText)).toEqual(["café", "café", "café", "café", "用中文", undefined]);
});

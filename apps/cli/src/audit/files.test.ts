import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { git, scratchFolder } from "../project/testing";
import { audit } from "./audit";
import type { Finding } from "./finding";

type Files = Record<string, string | Buffer>;

function folderWith(files: Files, links: Record<string, string> = {}): string {
  const root = scratchFolder();
  for (const path of Object.keys({ ...files, ...links }))
    mkdirSync(dirname(join(root, path)), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(root, path), text);
  for (const [path, target] of Object.entries(links)) symlinkSync(target, join(root, path));
  return root;
}

const auditOf = (root: string) => audit(root, { offline: true });
const brief = ({ type, evidence }: Finding) =>
  [type, ...evidence.map((one) => ("file" in one ? `${one.file}:${one.line}` : one.memoryId))].join(" ");
const found = async (files: Files) => (await auditOf(folderWith(files))).findings.map(brief);
const rule = (globs: string, text: string) => `---\nglobs: ${globs}\n---\n${text}`;

describe("contradictions", () => {
  test("are found across tools, under a forbidding heading, and in Chinese", async () => {
    expect(
      await found({
        "AGENTS.md":
          "# Shop\n## Setup\n- Use pnpm.\n## Never\n- Commit the lockfile\n## 规范\n- 提交信息用英文",
        "CLAUDE.md": "Be brief. Install packages with npm.\n\nAlways commit the lockfile.",
        ".cursorrules": "提交信息用中文",
      }),
    ).toEqual([
      "contradiction .cursorrules:1 AGENTS.md:7",
      "contradiction AGENTS.md:3 CLAUDE.md:1",
      "contradiction AGENTS.md:5 CLAUDE.md:3",
    ]);
  });

  test("leave out what a narrower file, a section or an example sets apart", async () => {
    expect(
      await found({
        "AGENTS.md":
          "## Style\nUse tabs.\n## Python\nIndent with four spaces.\n## Bad example\nIndent with 3 spaces",
        "CLAUDE.local.md": "Indent with 8 spaces.",
        "api/AGENTS.md": "Indent with 2 spaces.",
        "web/AGENTS.md": "Indent with 6 spaces.",
        "a.yaml": "",
        ".cursor/rules/yaml.mdc": rule("*.yaml", "Indent with 5 spaces."),
        ".claude/skills/port/SKILL.md": "Indent with 7 spaces.",
      }),
    ).toEqual([]);
  });

  test("between rules with globs need a file that both match", async () => {
    const rules = {
      ".cursor/rules/a.mdc": rule("**/*.ts", "Use single quotes."),
      ".cursor/rules/b.mdc": rule("tests/**", "Use double quotes."),
      "src/a.ts": "",
      "tests/a.py": "",
    };
    expect(await found(rules)).toEqual([]);
    expect(await found({ ...rules, "tests/a.ts": "" })).toEqual([
      "contradiction .cursor/rules/a.mdc:4 .cursor/rules/b.mdc:4",
    ]);
  });
});

describe("duplicates", () => {
  const rules = Array.from(
    { length: 100 },
    (_, index) => `- Ask team${index} before changing table${index}.`,
  ).join("\n");

  test("a copied file is one finding, and so is each fault in it", async () => {
    const text = `${rules}\n- Read [the guide](docs/guide.md)\n- Use tabs\n- Indent with two spaces`;
    const { findings } = await auditOf(folderWith({ "AGENTS.md": text, "CLAUDE.md": text }));
    expect(findings.map(({ type }) => type)).toEqual(["contradiction", "dead_path", "duplicate"]);
    expect(findings[2]?.remedy).toContain("@AGENTS.md");
  });

  test("a symlink or an import is no copy", async () => {
    const linked = await auditOf(folderWith({ "AGENTS.md": rules }, { "CLAUDE.md": "AGENTS.md" }));
    expect(linked).toMatchObject({ files: ["AGENTS.md"], findings: [] });
    expect(await found({ "AGENTS.md": rules, "CLAUDE.md": "@AGENTS.md" })).toEqual([]);
  });

  test("a folder may repeat its sibling, but need not repeat its parent", async () => {
    const text = "Amounts are stored in cents.";
    expect(await found({ "a/AGENTS.md": text, "b/AGENTS.md": text })).toEqual([]);
    expect(await found({ "AGENTS.md": text, "b/AGENTS.md": text })).toEqual([
      "duplicate AGENTS.md:1 b/AGENTS.md:1",
    ]);
  });
});

describe("dead paths", () => {
  const project = {
    "package.json": JSON.stringify({
      scripts: { lint: "biome check" },
      devDependencies: { vitest: "3", next: "15" },
    }),
    Makefile: "release:\n\ttrue",
    ".gitignore": "/reports\n*.secret.json",
    "src/billing/tax.ts": "",
    "docs/a b.md": "",
  };

  test.each([
    "@docs/style.md",
    "See [the guide](docs/guide.md#top).",
    "Tax is computed in `src/tax.ts`.",
    "Handlers live in src/handlers/.",
    "Schemas are in `src/schemas/*.ts`.",
    "See `DESIGN.md`.",
    "Run `npm run typecheck` first.",
    "```sh\nmake deploy # to staging\n```",
    "```\n./scripts/setup.sh\n```",
    "| Tax | `src/vat.ts` |",
    "税率逻辑在 src/rates.ts 里",
  ])("%j is one", async (text) => {
    expect(await found({ ...project, "CLAUDE.md": text })).toEqual([
      expect.stringMatching(/^dead_path CLAUDE.md:\d$/),
    ]);
  });

  test("what exists, is ignored, or only stands for a path is none", async () => {
    const text = `
- See [notes](docs/a%20b.md), [up](#top), [site](https://shop.test/a.md) and [next door](../other/README.md)
- Tax is in \`billing/tax.ts\`, imported as \`src/billing/tax\` or \`./tax.js\`, in \`src/**/*.ts\`
- Ask @ana about @acme/ui, and load @~/.claude/mine.md
- Results are in \`reports/daily.csv\`, \`dist/index.js\`, \`src/keys.secret.json\` and \`.env.local\`
- Put each in its own file, such as \`src/billing/refund.ts\` or \`src/<area>/index.ts\`
- Send \`application/json\` through \`next/server\`, as \`acme/shop\` does. Every package has an \`index.ts\`
- Run \`pnpm lint\`, \`pnpm vitest\`, \`pnpm install\` and \`make release\`, and make sure they pass

| Kind | Example |
| --- | --- |
| Route | \`src/routes/cart.ts\` |

\`\`\`ts
import "src/gone.ts";
\`\`\``;
    const skill = "Edit `src/routes.ts` and run `npm run build`.";
    expect(await found({ ...project, "CLAUDE.md": text, ".claude/skills/a/SKILL.md": skill })).toEqual([]);
  });

  test("a moved file's new place is suggested", async () => {
    const { findings } = await auditOf(folderWith({ ...project, "AGENTS.md": "Tax is in src/tax.ts" }));
    expect(findings[0]?.remedy).toContain("src/billing/tax.ts");
  });

  test("a glob counts when its rule is never loaded, or its folder is gone", async () => {
    expect(
      await found({
        ...project,
        ".cursor/rules/fine.mdc": rule("*.ts,**/*.tsx", ""),
        ".cursor/rules/half.mdc": rule("src/**,lib/**", ""),
        ".claude/rules/never.md": "---\npaths:\n  - '**/*.py'\n---",
      }),
    ).toEqual(["dead_path .claude/rules/never.md:2", "dead_path .cursor/rules/half.mdc:2"]);
  });
});

test("a habit is one finding, and emphasis counts once it is everywhere", async () => {
  const loud = ["a", "b", "c", "d", "e", "f"].map((name) => `- NEVER drop ${name}_table`);
  expect(
    await found({ "CLAUDE.md": `Think step by step.\n${loud[0]}`, "a/AGENTS.md": "请逐步思考。" }),
  ).toEqual(["older_model CLAUDE.md:1 a/AGENTS.md:1"]);
  expect(await found({ "CLAUDE.md": loud.join("\n") })).toEqual([
    expect.stringMatching(/^older_model .*:6$/),
  ]);
});

describe("reading", () => {
  test("follows imports round a circle, and rules through a linked folder", async () => {
    const root = folderWith(
      {
        "CLAUDE.md": "@docs/a.md\n\nUse npm.",
        "docs/a.md": "@b.md",
        "docs/b.md": "@a.md @../CLAUDE.md\n\nUse pnpm.",
        "rules/c.mdc": "",
      },
      { ".cursor/rules": "../rules", "rules/again": "." },
    );
    const { files, findings } = await auditOf(root);
    expect(files).toEqual(["rules/c.mdc", "CLAUDE.md", "docs/a.md", "docs/b.md"]);
    expect(findings.map(brief)).toEqual(["contradiction CLAUDE.md:3 docs/b.md:3"]);
  });

  test("names what it skips, and reads nothing outside", async () => {
    const outside = join(folderWith({ "private.md": "Don't be lazy." }), "private.md");
    const root = folderWith(
      {
        "a/AGENTS.md": Buffer.from([0, 1, 2]),
        "b/AGENTS.md": "word ".repeat(200_000),
        "CLAUDE.md": `@${outside}`,
      },
      { "c/AGENTS.md": outside, "d/CLAUDE.md": "AGENTS.md", "e/CLAUDE.md": "CLAUDE.md" },
    );
    const { skipped, findings } = await auditOf(root);
    expect(skipped.map(({ file }) => file)).toEqual(["a/AGENTS.md", "b/AGENTS.md", "c/AGENTS.md"]);
    expect(findings.map(brief)).toEqual(["dead_path d/CLAUDE.md:1", "dead_path e/CLAUDE.md:1"]);
  });

  test("passes over ignored folders and other repositories, but not ignored rules", async () => {
    const names = ["node_modules/a", "scratch", "tests/fixtures", "sub", ".claude/worktrees/a"];
    const root = folderWith({
      ...Object.fromEntries(names.map((name) => [`${name}/AGENTS.md`, ""])),
      ".gitignore": "scratch/\n.claude/\nCLAUDE.local.md",
      "sub/.git": "gitdir: elsewhere",
      "CLAUDE.local.md": "See sub/docs/a.md",
      ".claude/rules/a.md": "",
    });
    expect(await auditOf(root)).toMatchObject({
      files: [".claude/rules/a.md", "CLAUDE.local.md"],
      findings: [],
    });
  });

  test("a folder in a repository is read with the files above it", async () => {
    const root = folderWith({ "AGENTS.md": "", "a/AGENTS.md": "", "b/AGENTS.md": "" });
    git(root, "init");
    expect(await auditOf(join(root, "a"))).toMatchObject({ root, files: ["AGENTS.md", "a/AGENTS.md"] });
  });
});

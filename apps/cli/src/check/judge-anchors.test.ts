import type { Anchor } from "@memwarden/client";
import { anchorGiven } from "@memwarden/language/anchors/given";
import { describe, expect, test } from "vitest";
import { git } from "../project/testing";
import { judgeAnchors } from "./judge-anchors";
import { newStory, writeFiles } from "./testing";

const text = (seed: string) => Array.from({ length: 12 }, (_, line) => `${seed} ${line}\n`).join("");
const manifest = (fields: object) => JSON.stringify(fields);

function judge(root: string, names: string[], fields: Partial<Anchor>) {
  const common = { given: true, commit: null, since: "2030-01-01T00:00:00Z" };
  const anchors = names.map((name) => ({ id: name, ...anchorGiven(name), ...common, ...fields }));
  return judgeAnchors(root, git(root, "rev-parse", "HEAD"), anchors);
}

/** `-` stands for an anchor that is not judged. */
function expectVerdicts(root: string, fields: Partial<Anchor>, expected: Record<string, string>) {
  const names = Object.keys(expected);
  const found = judge(root, names, fields).verdicts.map(({ id, verdict, to }) => [
    id,
    to ? `${verdict} ${to}` : verdict,
  ]);
  expect(Object.fromEntries([...names.map((name) => [name, "-"]), ...found])).toEqual(expected);
}

describe("files", () => {
  test("are intact, changed, renamed or deleted, by the commit that did it", () => {
    const { root, commit } = newStory();
    const base = commit({ "a.ts": "a", "b.ts": "b", "c.ts": text("c"), "d.ts": "d", "e.ts": "e" });
    const edited = commit({ "b.ts": "b2", "e.ts": "e2", "c.ts": null, "lib/c.ts": text("c") });
    const moved = commit({ "e.ts": "e", "lib/c.ts": null, "lib/sea.ts": text("c"), "d.ts": null });
    commit({ "lib/sea.ts": text("rewritten") });
    expect(judge(root, ["a.ts", "b.ts", "c.ts", "d.ts", "e.ts"], { commit: base }).verdicts).toEqual([
      { id: "a.ts", verdict: "intact" },
      { id: "b.ts", verdict: "changed", commit: edited },
      { id: "c.ts", verdict: "renamed", to: "lib/sea.ts", commit: moved },
      { id: "d.ts", verdict: "deleted", commit: moved },
      { id: "e.ts", verdict: "intact" },
    ]);
  });

  test("folders and globs are only deleted or intact, and a short name matches at any depth", () => {
    const { root, commit } = newStory();
    const base = commit({
      "src/old/a.rb": text("a"),
      "src/ui/b.ts": "b",
      "x/index.ts": "x",
      "y/index.ts": "y",
    });
    commit({ "src/old": null, "src/new/a.py": text("a"), "src/ui/b.ts": "b2", "x/index.ts": null });
    expectVerdicts(
      root,
      { commit: base, given: false },
      {
        "src/old/": "deleted",
        "src/ui": "intact",
        "src/**/*.ts": "intact",
        "*.rb": "deleted",
        "*.go": "-",
        "b.ts": "changed",
        "ui/b.ts": "changed",
        "index.ts": "intact",
      },
    );
  });

  test("one that is missing counts only if it was given, or was here for the memory", () => {
    const { root, commit } = newStory();
    commit({ "gone.ts": "gone", ".gitignore": ".env\ndist/\n" });
    const base = commit({ "gone.ts": null });
    commit({ "brief.ts": "brief", "late.ts": "late" });
    commit({ "brief.ts": null });
    writeFiles(root, { "draft.ts": "untracked" });
    const either = { "brief.ts": "deleted", "late.ts": "intact", "draft.ts": "-", ".env": "-", dist: "-" };
    expectVerdicts(root, { commit: base, given: false }, { ...either, "gone.ts": "-", "never.ts": "-" });
    expectVerdicts(
      root,
      { commit: base },
      {
        ...either,
        "gone.ts": "deleted",
        "never.ts": "deleted",
        [`${root}/late.ts`]: "intact",
        "../other/a.ts": "-",
        "https://example.test/a.md": "-",
      },
    );
  });

  test("odd names stay data", () => {
    const { root, commit } = newStory();
    const names = [
      "my notes.md",
      "文档/设计.md",
      "--all",
      "app/[id].ts",
      "a*.ts",
      ":(top)x",
      "$(x) 'y'.ts",
      "t\tb",
    ];
    const base = commit({
      ...Object.fromEntries(names.map((name) => [name, name])),
      "app/i.ts": "",
      "ab.ts": "",
    });
    const all = (verdict: string) => Object.fromEntries(names.map((name) => [name, verdict]));
    expectVerdicts(root, { commit: base }, all("intact"));
    const emptied = commit(Object.fromEntries(names.map((name) => [name, null])));
    expectVerdicts(root, { commit: base }, all("deleted"));
    expectVerdicts(root, { commit: emptied }, { ":(top)x": "deleted", "--all": "deleted", "a\nb.ts": "-" });
    expectVerdicts(root, { commit: "--output=x" }, { "ab.ts": "intact" });
  });
});

describe("the baseline", () => {
  test("is what the branch held when the memory was written, if its commit is absent or unknown", () => {
    const { root, commit, now } = newStory();
    const beforeAll = now();
    commit({ "a.ts": "1", "b.ts": "1", "c.ts": "c" });
    commit({ "a.ts": "2" });
    const [sameSecond, since] = [now(400), now()];
    commit({ "b.ts": "2" });
    for (const unknown of [null, "f".repeat(40)])
      expectVerdicts(root, { since, commit: unknown }, { "a.ts": "intact", "b.ts": "changed" });
    expectVerdicts(root, { since: sameSecond }, { "a.ts": "changed" });
    expectVerdicts(root, { since: beforeAll }, { "a.ts": "changed", "c.ts": "intact" });
  });

  test("follows a branch that is unmerged, squashed or merged", () => {
    const { root, commit, committing, git, now } = newStory();
    const start = commit({ "a.ts": "1", "b.ts": "1" });
    git("switch", "-c", "topic");
    const written = { commit: commit({ "a.ts": "2", "new.ts": text("new") }), since: now() };
    git("switch", "main");
    expectVerdicts(root, written, { "a.ts": "intact", "new.ts": "-" });

    git("merge", "--squash", "topic");
    commit();
    expectVerdicts(root, written, { "a.ts": "intact", "new.ts": "intact" });

    git("switch", "topic");
    commit({ "new.ts": null, "newer.ts": text("new") });
    git("switch", "-C", "main", start);
    commit({ "b.ts": "2" });
    committing("merge", "--no-edit", "topic");
    expectVerdicts(root, written, { "a.ts": "intact", "b.ts": "changed", "new.ts": "renamed newer.ts" });
  });

  test("is never guessed in a shallow clone", () => {
    const { commit, clone } = newStory();
    const base = commit({ "src/a.ts": "1", "b.ts": "oldName", "c.ts": "keptName", "d.ts": "d" });
    const recent = commit({ "src/a.ts": "2", "b.ts": null });
    commit({ "d.ts": null });
    const shallow = clone("--depth=2");
    const expected = {
      "src/a.ts": "-",
      "b.ts": "-",
      oldName: "-",
      "src/": "intact",
      keptName: "intact",
      "d.ts": "deleted",
    };
    expectVerdicts(shallow, { commit: base, since: "2024-01-01T00:01:30Z" }, expected);
    expect(judge(shallow, Object.keys(expected), { commit: base }).cutOff).toBeGreaterThanOrEqual(3);
    expectVerdicts(shallow, { commit: recent }, { "src/a.ts": "intact", "d.ts": "deleted" });
  });
});

describe("symbols", () => {
  test("are deleted when the code had them, whatever the documents say", () => {
    const { root, commit } = newStory();
    commit({ "a.ts": "longGone" });
    const base = commit({
      "a.ts": "openCart closeCart login",
      "README.md": "openCart onlyProse",
      "user_data/a": "",
    });
    commit({ "a.ts": "openCartLater", "b.py": "closeCart(login)", "README.md": "openCart" });
    expectVerdicts(
      root,
      { commit: base },
      {
        openCart: "deleted",
        closeCart: "intact",
        longGone: "-",
        onlyProse: "-",
        login: "intact",
        user_data: "intact",
      },
    );
  });

  test("with a path, change only with their own lines", () => {
    const code = (tax: number, ship: number) =>
      `function tax() {\n  return ${tax};\n}\n\nfunction ship() {\n  return ${ship} + tax();\n}\n`;
    const { root, commit } = newStory();
    const base = commit({ "a.ts": `${code(1, 1)}const fee = 1;\n`, "b.ts": code(7, 7), "c.ts": "let gone;" });
    const edit = commit({ "a.ts": code(1, 2), "b.ts": null, "d.ts": code(7, 7), "c.ts": null });
    commit({ "a.ts": `// A remark.\n${code(1, 2)}` });
    expectVerdicts(
      root,
      { commit: base },
      {
        "a.ts#tax": "intact",
        "a.ts#ship": "changed",
        "a.ts#fee": "deleted",
        "a.ts#never": "-",
        "b.ts#tax": "renamed d.ts",
        "c.ts#gone": "deleted",
      },
    );
    expect(judge(root, ["a.ts#ship"], { commit: base }).verdicts[0]?.commit).toBe(edit);
  });
});

describe("manifests", () => {
  test("lose a script or dependency only when none of them lists it", () => {
    const { root, commit } = newStory();
    const base = commit({
      "package.json": manifest({
        dependencies: { moment: "2", zod: "4" },
        scripts: { seed: "x", lint: "x" },
      }),
      "api/requirements.txt": "celery\n",
    });
    const dropped = commit({
      "package.json": "{}",
      "apps/web/package.json": manifest({ dependencies: { zod: "4" } }),
      Makefile: "lint:\n",
      "api/requirements.txt": null,
    });
    const scripts = { type: "script", given: false } as const;
    expectVerdicts(root, { ...scripts, commit: base }, { seed: "deleted", lint: "intact", vitest: "-" });
    expectVerdicts(root, { ...scripts, commit: dropped }, { seed: "-" });
    expect(judge(root, [], {}).removed).toEqual([
      { type: "dependency", name: "celery", path: "api/requirements.txt", commit: dropped },
      { type: "dependency", name: "moment", path: "package.json", commit: dropped },
      { type: "script", name: "seed", path: "package.json", commit: dropped },
    ]);
  });

  test("lose nothing to a syntax error", () => {
    const { root, commit } = newStory();
    commit({ "package.json": manifest({ dependencies: { zod: "4" } }) });
    commit({ "package.json": '{"dependencies": {"zod": "4",}}' });
    expect(judge(root, [], {}).removed).toEqual([]);
  });
});

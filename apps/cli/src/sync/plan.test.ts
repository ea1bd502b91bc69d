import type { FileEntry } from "@memwarden/client";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isSafe, plan, type Sides } from "./plan";
import { MOST_REMOVALS } from "./plan-deletions";
import { localFile } from "./scan";
import type { Tracked } from "./state";

const PATHS = ["MEMORY.md", ..."abcdefg".split("").map((name) => `${name}.md`), "ops/h.md"];

const file = fc.constantFrom("", "one", "two", "three").map(localFile);
const digest = file.map((one) => one.digest);
const etag = fc.constantFrom("v1", "v1", "v2");
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 3 });
const byPath = <T>(value: (path: string) => fc.Arbitrary<T>) =>
  fc
    .tuple(...PATHS.map((path) => maybe(value(path))))
    .map((values) => new Map(PATHS.flatMap((path, at) => (values[at] ? [[path, values[at]] as const] : []))));

function entry(path: string, rest: Partial<FileEntry> = {}): FileEntry {
  const kind =
    path === "MEMORY.md"
      ? ({ status: "generated" } as const)
      : ({ status: "active", memoryId: path } as const);
  return { path, size: 1, etag: "v1", modifiedAt: "", writable: true, ...kind, ...rest };
}

const turnedAway = fc.record({
  outcome: fc.constant("refused"),
  reason: fc.constant("No."),
  etag: fc.option(etag),
});
const anySides: fc.Arbitrary<Sides> = fc.record({
  files: byPath(() => file),
  waiting: fc.constant(new Set<string>()),
  blocked: fc.constantFrom(new Map(), new Map([["ops", "A link."]])),
  remote: byPath((path) => fc.record({ etag, writable: fc.boolean() }).map((rest) => entry(path, rest))),
  tracked: byPath<Tracked>((path) =>
    fc.record({
      etag: fc.option(etag),
      memoryId: fc.constantFrom(path, path, "a.md"),
      digest: maybe(digest),
      isOwn: fc.boolean(),
      sent: maybe(fc.record({ digest, turnedAway: maybe(turnedAway) })),
    }),
  ),
  withdrawn: fc.uniqueArray(digest, { maxLength: 1 }).map((digests) => new Set(digests)),
  privateIds: fc.subarray(PATHS).map((ids) => new Set(ids)),
  lately: fc.nat(2),
});

const forAnySides = (check: (sides: Sides) => void) =>
  fc.assert(fc.property(anySides, check), { numRuns: 2000 });

test("text that was written here is sent, left on disk or copied before its file is touched", () => {
  forAnySides((sides) => {
    const steps = plan(sides);
    expect(new Set(steps.map(({ path }) => path)).size).toBe(steps.length);
    for (const [path, { text, digest }] of sides.files) {
      const [known, step] = [sides.tracked.get(path), steps.find((one) => one.path === path)];
      const isEdited = digest !== known?.digest;
      if (text === "" || !(isEdited || known?.isOwn)) continue;
      if (isEdited) expect(step).toBeDefined();
      if (step?.type === "fetch" || step?.type === "drop") expect(step.keep).toBe(true);
    }
  });
});

test("the server is only changed from a version that was seen here, and gets nothing back that it withdrew", () => {
  forAnySides((sides) => {
    for (const step of plan(sides)) {
      const [known, local] = [sides.tracked.get(step.path), sides.files.get(step.path)];
      if (step.type === "remove")
        expect([local, sides.remote.get(step.path)?.etag]).toEqual([undefined, known?.etag]);
      if (step.type !== "send") continue;
      expect(step.base).toBe(known?.etag ?? null);
      expect([known?.digest, known?.sent?.digest]).not.toContain(local?.digest);
      expect(step.base ? sides.remote.has(step.to) : !sides.withdrawn.has(local?.digest)).toBe(true);
    }
  });
});

function inStep(paths: string[], kept = paths, privateIds = paths): Sides {
  return {
    files: new Map(kept.map((path) => [path, localFile(path)])),
    blocked: new Map(),
    remote: new Map(paths.map((path) => [path, entry(path)])),
    tracked: new Map(paths.map((path) => [path, { etag: "v1", digest: localFile(path).digest }])),
    withdrawn: new Set(),
    waiting: new Set(),
    privateIds: new Set(privateIds.filter((path) => path !== "MEMORY.md")),
    lately: 0,
  };
}

test("one deleted file is removed, while many, or a whole store, come back", () => {
  const paths = ["MEMORY.md", ...Array.from({ length: 14 }, (_, at) => `${at}.md`)];
  const someOf = fc.subarray(paths, { minLength: 1 });
  fc.assert(
    fc.property(someOf, someOf, (gone, ofPrivate) => {
      const sides = inStep(
        paths,
        paths.filter((path) => !gone.includes(path)),
        ofPrivate,
      );
      const steps = plan(sides);
      const removed = steps.filter(({ type }) => type === "remove").map(({ path }) => path);
      expect(steps.map(({ path }) => path).sort()).toEqual(gone.toSorted());
      expect(removed.length).toBeLessThanOrEqual(MOST_REMOVALS);
      if (gone.length === 1 && gone[0] !== "MEMORY.md") expect(removed).toEqual(gone);
      if (sides.privateIds.size > 1)
        expect([...sides.privateIds].every((id) => removed.includes(id))).toBe(false);
    }),
  );
  expect(plan(inStep(["MEMORY.md", "a.md"], [])).map(({ type }) => type)).toEqual(["fetch", "fetch"]);
  expect(plan({ ...inStep(paths, paths.slice(0, -1)), lately: MOST_REMOVALS })).toMatchObject([
    { type: "fetch" },
  ]);
  expect(plan(inStep(paths))).toEqual([]);
});

test.each([
  "../out.md",
  "/etc/out.md",
  "a/../../out.md",
  "..\\out.md",
  ".memwarden-sync/state.json",
  ".git/config",
])("a server's file named %s is never written", (path) => {
  expect(plan({ ...inStep([]), remote: new Map([[path, entry(path)]]) })).toMatchObject([{ type: "hold" }]);
});

test("a name that Windows would take for something else is skipped there, and only there", () => {
  for (const path of ["ratio 1:2.md", "why?.md", "nul.md", "notes/COM1.md", "aux/a.md", "old./a.md"])
    expect([path, isSafe(path, "win32"), isSafe(path, "darwin")]).toEqual([path, false, true]);
  for (const path of ["notes/deploys.md", "console.md", "null.md", "部署.md"])
    expect([path, isSafe(path, "win32")]).toEqual([path, true]);
});

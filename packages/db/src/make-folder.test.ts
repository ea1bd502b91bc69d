import { closeSync, mkdtempSync, openSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { makeFolder } from "./make-folder";

test("it makes the missing folders for their owner alone, and accepts one that exists", () => {
  const root = mkdtempSync(join(tmpdir(), "memwarden-folder-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  makeFolder(join(root, "a", "b"));
  makeFolder(join(root, "a", "b"));
  expect(["a", "a/b"].map((path) => statSync(join(root, path)).mode & 0o777)).toEqual([0o700, 0o700]);
});

test.runIf(process.platform === "linux")("it gives up in a folder that exists and takes nothing new", () => {
  const root = mkdtempSync(join(tmpdir(), "memwarden-folder-"));
  const held = openSync(root, "r");
  onTestFinished(() => closeSync(held));
  rmSync(root, { recursive: true });
  expect(() => makeFolder(`/dev/fd/${held}/a/b`)).toThrow("ENOENT");
});

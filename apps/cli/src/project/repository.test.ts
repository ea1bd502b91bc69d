import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { normaliseRemote } from "@memwarden/mcp/project";
import { expect, test } from "vitest";
import { findRepository } from "./repository";
import { git, newRepository, scratchFolder } from "./testing";

const projectOf = (folder: string) => findRepository(folder)?.project;

test.each([
  "git@github.com:acme/web.git",
  "github.com:acme/web",
  "ssh://git@github.com:22/acme/web.git",
  "ssh://git@ssh.github.com:443/acme/web.git",
  "https://GitHub.com/Acme/Web/",
  "https://ana:p@ss/word@github.com/acme/web.git",
  "https://github.com/acme/web.git?token=abc",
  "git://github.com/acme/web.git/",
])("%s is github.com/acme/web", (url) => {
  expect(normaliseRemote(url)).toBe("github.com/acme/web");
});

test.each([
  ["with remotes", "git@example.test:acme/web.git", "git@example.test:other/web.git"],
  ["without", undefined, undefined],
])("two folders named web are two projects, %s; worktrees and clones are one", (_, first, second) => {
  const [one, other] = [newRepository(first), newRepository(second)];
  const [worktree, clone] = [join(scratchFolder(), "fix"), join(scratchFolder(), "copy")];
  git(one, "worktree", "add", "-b", "fix", worktree);
  git(worktree, "commit", "--allow-empty", "-m", "more");
  git(one, "clone", one, clone);

  const project = first ? "example.test/acme/web" : `commit:${git(one, "rev-parse", "HEAD")}`;
  expect([one, worktree, clone].map(projectOf)).toEqual([project, project, project]);
  expect(projectOf(other)).not.toBe(project);
  expect(findRepository(worktree)?.root).toBe(worktree);
});

test("a folder inside a repository, reached through a link or since deleted, finds its root", () => {
  const root = newRepository();
  mkdirSync(join(root, "src"));
  const link = join(scratchFolder(), "link");
  symlinkSync(join(root, "src"), link);
  expect(findRepository(link)?.root).toBe(root);
  expect(findRepository(join(root, "gone", "deep"))?.root).toBe(root);
});

test("origin wins over other remotes, and a shorthand is expanded", () => {
  const root = newRepository();
  git(root, "remote", "add", "upstream", "https://example.test/up/web");
  expect(projectOf(root)).toBe("example.test/up/web");
  git(root, "config", "url.https://example.test/.insteadOf", "ex:");
  git(root, "remote", "add", "origin", "ex:acme/web");
  expect(projectOf(root)).toBe("example.test/acme/web");
});

test("a repository without commits has no project yet, and a plain folder is no repository", () => {
  const folder = scratchFolder();
  expect(findRepository(folder)).toBeUndefined();
  git(folder, "init");
  expect(findRepository(folder)).toEqual({ root: folder, project: undefined });
});

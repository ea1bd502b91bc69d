import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "memwarden-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function git(cwd: string, ...args: string[]): string {
  const author = ["-c", "user.name=Ana", "-c", "user.email=ana@example.test"];
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  return execFileSync("git", [...author, ...args], { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();
}

/** A repository with one commit, in a folder named `web`. */
export function newRepository(remote?: string): string {
  const root = join(scratchFolder(), "web");
  mkdirSync(root);
  git(root, "init");
  git(root, "commit", "--allow-empty", "-m", randomUUID());
  if (remote) git(root, "remote", "add", "origin", remote);
  return root;
}

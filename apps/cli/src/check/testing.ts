import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { git, scratchFolder } from "../project/testing";

/** A file's new text, or null to delete it. */
type Files = Record<string, string | null>;

const START = Date.UTC(2024, 0, 1);
const MINUTE = 60_000;

export function writeFiles(root: string, files: Files): void {
  for (const [name, text] of Object.entries(files)) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    if (text === null) rmSync(path, { recursive: true });
    else writeFileSync(path, text);
  }
}

/** A real repository on `main`, with a clock of its own that each commit moves on by a minute. */
export function newStory(root = scratchFolder()) {
  let clock = START;
  git(root, "init");
  git(root, "symbolic-ref", "HEAD", "refs/heads/main");

  /** Runs a git command that makes a commit, and answers with that. */
  function committing(...args: string[]): string {
    clock += MINUTE;
    const env = {
      PATH: process.env.PATH,
      NODE_ENV: process.env.NODE_ENV,
      GIT_COMMITTER_DATE: new Date(clock).toISOString(),
    };
    const author = ["-c", "user.name=Ana", "-c", "user.email=ana@example.test"];
    execFileSync("git", [...author, ...args], { cwd: root, env, stdio: "pipe" });
    return git(root, "rev-parse", "HEAD");
  }

  return {
    root,
    committing,
    git: (...args: string[]) => git(root, ...args),
    commit(files: Files = {}): string {
      writeFiles(root, files);
      git(root, "add", "--all");
      return committing("commit", "--allow-empty", "-m", "Change");
    },
    /** A time after the latest commit, and before the next. */
    now: (afterMs = MINUTE / 2) => new Date(clock + afterMs).toISOString(),
    clone(...options: string[]): string {
      const folder = scratchFolder();
      git(folder, "clone", ...options, pathToFileURL(root).href, ".");
      return folder;
    },
  };
}

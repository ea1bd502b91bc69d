import { execFile, execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
export const BIN = join(ROOT, "apps/cli/bin/memwarden.mjs");

export function buildBin() {
  execFileSync(process.execPath, [join(ROOT, "scripts/build-cli.mjs")]);
}

interface RunOptions {
  env?: Record<string, string>;
  cwd?: string;
  input?: string;
}

/** A scratch home folder with an awkward name, and a repository in it. Nothing of the real one is inherited. */
export function newLaptop(variables: Record<string, string> = {}) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "ana's $home ")));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const env = { PATH: process.env.PATH, HOME: home, ...variables };
  const path = (name: string) => join(home, name);
  const repository = path("web");
  const git = (cwd: string, ...args: string[]) =>
    execFileSync("git", args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  git(home, "init", "web");
  git(repository, "remote", "add", "origin", "git@github.com:acme/web.git");

  const exec = (program: string, args: string[], options: RunOptions = {}) =>
    new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
      const where = { cwd: options.cwd ?? repository, env: { ...env, ...options.env } };
      const child = execFile(program, args, where, (_error, stdout, stderr) =>
        resolve({ code: child.exitCode, stdout, stderr }),
      );
      child.stdin?.on("error", () => {}).end(options.input);
    });
  const run = (args: string[], options?: RunOptions) => exec(process.execPath, [BIN, ...args], options);

  return {
    home,
    repository,
    path,
    git,
    exec,
    run,
    /** The JSON of a command that must succeed. */
    json: async (args: string[], options?: RunOptions) => {
      const { code, stdout, stderr } = await run([...args, "--json"], options);
      if (code !== 0) throw new Error(`memwarden ${args.join(" ")} exited ${code}: ${stderr}`);
      return JSON.parse(stdout);
    },
    read: (name: string) => readFileSync(path(name), "utf8"),
    write: (name: string, text: string) => {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), text);
    },
    has: (name: string) => existsSync(path(name)),
    saved: () => JSON.parse(readFileSync(path(".memwarden/client.json"), "utf8")),
    /** Every file and folder whose path matches. */
    snapshot: (matching = /./) =>
      Object.fromEntries(
        readdirSync(home, { recursive: true, encoding: "utf8" })
          .filter((name) => matching.test(name))
          .map((name) => [name, statSync(path(name)).isFile() ? readFileSync(path(name), "utf8") : null]),
      ),
  };
}

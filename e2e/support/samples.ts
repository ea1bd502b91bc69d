import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { promisify } from "node:util";
import type { Server } from "./server";

const BIN = resolve(JSON.parse(readFileSync("package.json", "utf8")).bin.memwarden);

export interface Sample {
  language: string;
  code: string;
}

/** A page's code blocks, in order. */
export function samplesOf(page: string): Sample[] {
  const blocks = readFileSync(page, "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms);
  return Array.from(blocks, ([, language = "", code = ""]) => ({ language, code }));
}

/** A reader's machine: an empty home folder, and a repository with a CLAUDE.md and a runbook. */
export function readerOf(server: Server, agentKey: string): (sample: Sample) => Promise<string> {
  const home = mkdtempSync(join(server.home, "reader-"));
  const [bin, repository] = [join(home, "bin"), join(home, "shop")];
  for (const folder of [bin, join(repository, "docs"), join(repository, "node_modules")])
    mkdirSync(folder, { recursive: true });
  // What `npm link` does.
  symlinkSync(BIN, join(bin, "memwarden"));
  symlinkSync(resolve("."), join(repository, "node_modules", "memwarden"));
  execFileSync("git", ["init", "--quiet"], { cwd: repository });
  writeFileSync(join(repository, "CLAUDE.md"), "# Rules\n\n- Never push to main without a review.\n");
  writeFileSync(join(repository, "docs", "runbook.md"), "# Restarts\n\nDrain the queue first.\n");

  return async ({ language, code }) => {
    // The server stands for `npm start`, on a port of its own.
    const script = code.replace(/^npm .*\n/gm, "").replaceAll("http://127.0.0.1:7420", server.url);
    const isCode = language === "js";
    const env = {
      PATH: bin + delimiter + process.env.PATH,
      HOME: home,
      MEMWARDEN_URL: server.url,
      ...((isCode || code.includes("MEMWARDEN_KEY")) && { MEMWARDEN_KEY: agentKey }),
    };
    const [program, ...flags] = isCode ? ["node", "--input-type=module", "-e"] : ["sh", "-ec"];
    const running = promisify(execFile)(program, [...flags, script], { cwd: repository, env });
    // For `memwarden login`, which asks for a token.
    running.child.stdin?.on("error", () => {}).end(server.leadToken);
    return (await running).stdout;
  };
}

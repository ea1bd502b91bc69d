import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..", "..");

/** Memwarden as a stranger has it: in a project outside the checkout, whose path has a space. */
export class Install {
  readonly scratch = realpathSync(mkdtempSync(join(tmpdir(), "memwarden-install-")));
  readonly project = join(this.scratch, "my project");
  readonly home = join(this.scratch, "home");
  readonly package = join(this.project, "node_modules", "memwarden");
  readonly bin = join(this.package, "apps", "cli", "bin", "memwarden.mjs");
  /** Nothing of the real home folder, and no way to the checkout's modules. */
  readonly env = {
    PATH: process.env.PATH ?? "",
    HOME: this.home,
    USERPROFILE: this.home,
    NODE_ENV: "production",
  } as const;

  /** Packs the checkout, which builds only what is out of date. Answers with the tarball's path. */
  pack(): string {
    return join(this.scratch, npm(`pack --silent --pack-destination "${this.scratch}"`, ROOT).trim());
  }

  from(spec: string): void {
    for (const folder of [this.project, this.home]) mkdirSync(folder);
    writeFileSync(join(this.project, "package.json"), '{ "private": true }\n');
    npm(`install --prefer-offline --no-audit --no-fund "${spec}"`, this.project);
  }

  /** The output of a command that must succeed. */
  run(args: string[], env: Record<string, string> = {}, input = ""): string {
    return this.node([this.bin, ...args], env, input);
  }

  node(args: string[], env: Record<string, string> = {}, input = ""): string {
    const options = { cwd: this.project, env: { ...this.env, ...env }, input, timeout: 300_000 };
    return execFileSync(process.execPath, args, { ...options, encoding: "utf8" });
  }

  dispose(): void {
    rmSync(this.scratch, { recursive: true, force: true });
  }
}

/** Through a shell, since npm is a batch file on Windows. */
export function npm(command: string, cwd: string): string {
  // The embedding runtime's install script would fetch GPU libraries, which Memwarden never loads.
  const env = { ...process.env, ONNXRUNTIME_NODE_INSTALL: "skip" };
  return execSync(`npm ${command}`, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

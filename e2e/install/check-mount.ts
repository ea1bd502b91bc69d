import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Caller, Server } from "../support/server";
import type { Install } from "./install";

/** Where this machine cannot mount, the command must say so, and the addon must at least be installed. */
export async function checkMount(
  install: Install,
  server: Server,
  reader: Caller,
): Promise<string | undefined> {
  const dir = join(install.scratch, "mounted");
  const index = join(dir, "team", "MEMORY.md");
  mkdirSync(dir);
  const mount = spawn(process.execPath, [install.bin, "mount", dir], {
    cwd: install.home,
    env: { ...install.env, MEMWARDEN_URL: server.url, MEMWARDEN_KEY: reader.key },
  });
  const closed = once(mount, "close");
  let said = "";
  mount.stderr.on("data", (chunk) => {
    said += chunk;
  });
  try {
    for (let waited = 0; mount.exitCode === null && waited < 300; waited++) {
      if (existsSync(index)) return void assert.match(readFileSync(index, "utf8"), /staging/i);
      await setTimeout(200);
    }
  } finally {
    mount.kill();
    await closed;
  }
  assert.match(said, /FUSE is not available/);
  assert.doesNotMatch(said, /Cannot find module/);
  return said.trim();
}

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fail, ROOT } from "./environment.mjs";

/** @typedef {{ cwd?: string, env?: Record<string, string> }} Options */

/**
 * Runs a program in the foreground, and tells whether it succeeded.
 * @param {string[]} command
 * @param {Options} [options]
 * @returns {boolean}
 */
export function attempt([program, ...args], { cwd = ROOT, env } = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && program === "npm";
  const { error, status } = spawnSync(program, args, {
    cwd,
    shell,
    stdio: "inherit",
    env: { ...process.env, ...env },
  });
  if (error) console.error(error.message);
  return status === 0;
}

/**
 * Like `attempt`, but a failure ends this process.
 * @param {string[]} command
 * @param {Options} [options]
 */
export function run(command, options) {
  if (!attempt(command, options)) fail(`Failed: ${command.join(" ")}`);
}

const TOOLS = {
  next: "apps/web/node_modules/next/dist/bin/next",
  playwright: "node_modules/@playwright/test/cli.js",
  prisma: "node_modules/prisma/build/index.js",
  tsc: "node_modules/typescript/bin/tsc",
  tsx: "node_modules/tsx/dist/cli.mjs",
  vitest: "node_modules/vitest/vitest.mjs",
};

/**
 * The command for an installed tool. It avoids node_modules/.bin, whose files differ by platform.
 * @param {keyof typeof TOOLS} name
 * @param {string[]} args
 * @returns {string[]}
 */
export function tool(name, ...args) {
  return [process.execPath, join(ROOT, TOOLS[name]), ...args];
}

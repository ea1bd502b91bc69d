import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { options } from "../lib/options";

const PEER = "mem0ai@3.3.1";
export const PEER_FOLDER = join(options.keep, "peer");

/** As much of mem0ai's `Memory` as is used here. */
export interface Mem0 {
  search(query: string, config: object): Promise<{ results: { memory: string }[] }>;
  /** What its `add` calls when it is told not to infer. */
  createMemory(text: string, vectors: Record<string, number[]>, metadata: object): Promise<string>;
  vectorStore: { insert(vectors: number[][], ids: string[], payloads: object[]): Promise<void> };
}

/** Installs the peer outside the project, once, and loads it with its telemetry off. */
export async function loadPeer(): Promise<new (config: object) => Mem0> {
  const entry = join(PEER_FOLDER, "entry.mjs");
  if (!existsSync(entry)) {
    mkdirSync(PEER_FOLDER, { recursive: true });
    writeFileSync(join(PEER_FOLDER, "package.json"), "{}");
    // With Node's own headers at hand, SQLite compiles without a download.
    const nodedir = dirname(dirname(process.execPath));
    const headers = existsSync(join(nodedir, "include/node")) && { npm_config_nodedir: nodedir };
    const env = { ...process.env, npm_config_build_from_source: "true", ...headers };
    const npm = (...args: string[]) => execFileSync("npm", args, { cwd: PEER_FOLDER, env, stdio: "inherit" });
    npm("install", "--legacy-peer-deps", "--ignore-scripts", PEER, "better-sqlite3@12", "pg@8");
    npm("rebuild", "better-sqlite3");
    writeFileSync(entry, 'export { Memory } from "mem0ai/oss";');
  }
  Object.assign(process.env, { MEM0_TELEMETRY: "false", MEM0_DIR: join(PEER_FOLDER, "home") });
  return (await import(pathToFileURL(entry).href)).Memory;
}

import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "./settings";

/** The server's secret: the setting, or a key file that is made on the first start. */
export function loadSecret({ MEMWARDEN_SECRET, MEMWARDEN_HOME }: Settings): string {
  if (MEMWARDEN_SECRET) return MEMWARDEN_SECRET;
  const file = join(MEMWARDEN_HOME, "secret.key");
  if (!existsSync(file)) createKeyFile(MEMWARDEN_HOME, file);
  return readFileSync(file, "utf8").trim();
}

/** Linked into place, so that neither a crash nor a second server leaves half a key or replaces one. */
function createKeyFile(home: string, file: string): void {
  const draft = `${file}.${process.pid}`;
  mkdirSync(home, { recursive: true, mode: 0o700 });
  writeFileSync(draft, `${randomBytes(32).toString("hex")}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(draft);
  }
}

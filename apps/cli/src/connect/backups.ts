import { createHash } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { homeFolder } from "../config/home-folder";
import { keepOutOfGit } from "../config/keep-out-of-git";
import { writeAtomically } from "../files/write-atomically";

const backupSchema = z.object({
  holds: z.string(),
  path: z.string(),
  /** The file without Memwarden's setting; null if there was no file. */
  original: z.nullable(z.string()),
  /** Of the file as `connect` left it. */
  digest: z.string(),
  madeFolder: z.boolean(),
});

export type Backup = z.output<typeof backupSchema>;

export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** A lost or damaged backup is no obstacle: the settings can still be taken out one by one. */
export function readBackups(tool: string): Backup[] {
  try {
    return z.array(backupSchema).parse(JSON.parse(readFileSync(fileOf(tool), "utf8")));
  } catch {
    return [];
  }
}

export function saveBackup(tool: string, backup: Backup): void {
  const others = readBackups(tool).filter(({ path }) => path !== backup.path);
  // A tool's config may hold its user's other secrets.
  keepOutOfGit(fileOf(tool));
  writeAtomically(fileOf(tool), JSON.stringify([...others, backup]), 0o600);
}

export function dropBackups(tool: string): void {
  rmSync(fileOf(tool), { force: true });
}

function fileOf(tool: string): string {
  return join(homeFolder(), `${tool}.undo.json`);
}

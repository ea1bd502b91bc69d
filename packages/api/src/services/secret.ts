import { randomBytes } from "node:crypto";
import {
  closeSync,
  existsSync,
  fsyncSync,
  linkSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { type Db, makeFolder, timeInName } from "@memwarden/db";
import { isSecretOf } from "@memwarden/engine";
import type { Settings } from "./settings";

export type SecretSettings = Pick<Settings, "MEMWARDEN_SECRET" | "MEMWARDEN_HOME">;

const RETIRED = "secret.key.retired-";

/** `next` exists only during a rotation, or after one that was cut short. */
export function keyFilesIn(home: string): { file: string; next: string } {
  return { file: join(home, "secret.key"), next: join(home, "secret.key.next") };
}

/** The server's secret: the setting, or a key file that is made on the first start. It throws unless it is the database's. */
export async function loadSecret(
  db: Db,
  { MEMWARDEN_SECRET, MEMWARDEN_HOME }: SecretSettings,
): Promise<string> {
  const { file, next } = keyFilesIn(MEMWARDEN_HOME);
  if (MEMWARDEN_SECRET) {
    if (await isSecretOf(db, MEMWARDEN_SECRET)) return MEMWARDEN_SECRET;
    const isInFile = await isSecretOf(db, readKeyFile(file));
    throw refusal(
      "MEMWARDEN_SECRET is not the secret that this database was encrypted with.",
      isInFile ? `That one is in ${file}: unset MEMWARDEN_SECRET to use it.` : "Set it to that one.",
    );
  }

  if (await isSecretOf(db, undefined)) return readKeyFile(file) ?? createKeyFile(file);
  const [present, rotated] = [readKeyFile(file), readKeyFile(next)];
  if (present && (await isSecretOf(db, present))) return present;
  if (rotated && (await isSecretOf(db, rotated))) {
    promoteNextKey(MEMWARDEN_HOME);
    return rotated;
  }
  throw refusal(
    present
      ? `The key in ${file} is not the secret that this database was encrypted with.`
      : `This database is encrypted with a secret, but the key file ${file} is missing or empty.`,
    "Put the right file back, or set MEMWARDEN_SECRET to that secret.",
  );
}

function refusal(cause: string, remedy: string): Error {
  return new Error(
    `${cause} ${remedy} No data was changed. If the secret is lost for good, see \`memwarden rotate-secret --help\`.`,
  );
}

export function readKeyFile(file: string): string | undefined {
  return (existsSync(file) && readFileSync(file, "utf8").trim()) || undefined;
}

/** Linked into place, so that neither a crash nor a second server leaves half a key or replaces one. */
export function createKeyFile(file: string): string {
  const draft = `${file}.${process.pid}`;
  makeFolder(dirname(file));
  writeFileSync(draft, `${randomBytes(32).toString("hex")}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(draft);
  }
  flushFolder(dirname(file));
  const secret = readKeyFile(file);
  if (!secret) throw new Error(`The key file ${file} is empty. Delete it, and a new one is made.`);
  return secret;
}

/** The keys that rotations replaced. Backups from before still need them. */
export function retiredKeysIn(home: string): string[] {
  const names = existsSync(home) ? readdirSync(/* turbopackIgnore: true */ home) : [];
  return names
    .filter((name) => name.startsWith(RETIRED))
    .flatMap((name) => readKeyFile(join(/* turbopackIgnore: true */ home, name)) ?? []);
}

/** After a crash between its renames, a start finds `next` and finishes it. */
export function promoteNextKey(home: string): void {
  const { file, next } = keyFilesIn(home);
  const retired = join(/* turbopackIgnore: true */ home, RETIRED + timeInName());
  if (existsSync(/* turbopackIgnore: true */ file)) renameSync(file, retired);
  renameSync(next, file);
  flushFolder(home);
}

/** A key must be on the disk, name and all, before anything is sealed under it. Windows cannot open a folder. */
function flushFolder(folder: string): void {
  if (process.platform === "win32") return;
  const descriptor = openSync(folder, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

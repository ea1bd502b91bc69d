import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { backupDirOf, type Manifest, readBackup } from "@memwarden/db";
import { secretsFor } from "../../backup/secrets";
import { placeOf } from "../../services/settings";
import { fail, messageOf, ok, type Patient, type Verdict, warn } from "../check";

const HOUR_MS = 3_600_000;
/** A daily backup has been missed by then. */
const STALE_HOURS = 48;
const BACK_UP = "Run `memwarden backup` on the server's machine.";

export async function checkBackup({ settings }: Pick<Patient, "settings">): Promise<Verdict> {
  const folder = backupDirOf(placeOf(settings));
  const fix = settings.DATABASE_URL
    ? `${BACK_UP} Ignore this if PostgreSQL is backed up otherwise.`
    : BACK_UP;
  const last = await newestIn(folder);
  if (!last) return warn(`There is none in ${folder}.`, fix);
  const { file, madeAt } = last;
  const manifest = await readBackup(file).catch(messageOf);
  if (typeof manifest === "string") return fail(`The last cannot be restored. ${manifest}`, BACK_UP);
  if (!isSecretAtHand(manifest, settings))
    return warn(`The last, ${file}, needs a secret that this server does not have.`, BACK_UP);
  const hours = Math.max(0, Math.floor((Date.now() - madeAt) / HOUR_MS));
  return hours < STALE_HOURS
    ? ok(`The last is whole, and ${hours} h old: ${file}.`)
    : warn(`The last is ${Math.floor(hours / 24)} days old: ${file}.`, fix);
}

async function newestIn(folder: string): Promise<{ file: string; madeAt: number } | undefined> {
  const names = await readdir(/* turbopackIgnore: true */ folder).catch(() => []);
  const backups = names
    .filter((name) => name.endsWith(".backup.gz"))
    .map((name) => join(/* turbopackIgnore: true */ folder, name))
    .map(async (file) => ({ file, madeAt: (await stat(/* turbopackIgnore: true */ file)).mtimeMs }));
  return (await Promise.all(backups)).sort((first, second) => second.madeAt - first.madeAt)[0];
}

function isSecretAtHand(manifest: Manifest, settings: Patient["settings"]): boolean {
  try {
    secretsFor(manifest, settings, {});
    return true;
  } catch {
    return false;
  }
}

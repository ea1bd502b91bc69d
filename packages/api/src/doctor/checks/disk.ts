import { existsSync } from "node:fs";
import files from "node:fs/promises";
import { dirname } from "node:path";
import { fail, ok, type Patient, sizeOf, type Verdict, warn } from "../check";

/** The embedded database writes its log in files of 16 MB, and a model or a backup takes hundreds. */
const BYTES = { least: 100e6, comfortable: 1e9 };

export async function checkDisk({ settings }: Pick<Patient, "settings">): Promise<Verdict> {
  let folder = settings.MEMWARDEN_HOME;
  while (!existsSync(/* turbopackIgnore: true */ folder) && dirname(folder) !== folder)
    folder = dirname(folder);
  const { bavail, bsize } = await files.statfs(folder);
  const free = bavail * bsize;
  const aside = settings.DATABASE_URL ? " The PostgreSQL server's own disk is not measured." : "";
  const message = `${sizeOf(free)} free in ${folder}.${aside}`;
  if (free >= BYTES.comfortable) return ok(message);
  const fix =
    "Free some space, for instance by moving old backups elsewhere. Writes fail once there is none.";
  return (free < BYTES.least ? fail : warn)(message, fix);
}

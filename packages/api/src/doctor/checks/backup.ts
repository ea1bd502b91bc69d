import { open, readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { fail, ok, type Patient, type Verdict, warn } from "../check";

const HOUR_MS = 3_600_000;
/** A daily backup has been missed by then. */
const STALE_HOURS = 48;
const GZIP_OPENING = Buffer.of(0x1f, 0x8b);
const BACK_UP = "Run `memwarden backup` on the server's machine.";

export async function checkBackup({ settings }: Pick<Patient, "settings">): Promise<Verdict> {
  const folder = join(settings.MEMWARDEN_HOME, "backups");
  const fix = settings.DATABASE_URL
    ? `${BACK_UP} Ignore this if PostgreSQL is backed up otherwise.`
    : BACK_UP;
  const last = await newestIn(folder);
  if (!last) return warn(`There is none in ${folder}.`, fix);
  const { file, madeAt } = last;
  if (!(await isGzip(file))) return fail(`The last, ${file}, cannot be read as a backup.`, BACK_UP);
  const hours = Math.max(0, Math.floor((Date.now() - madeAt) / HOUR_MS));
  return hours < STALE_HOURS
    ? ok(`The last is ${hours} h old: ${file}.`)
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

async function isGzip(file: string): Promise<boolean> {
  const handle = await open(/* turbopackIgnore: true */ file);
  const { buffer } = await handle.read(Buffer.alloc(2)).finally(() => handle.close());
  return buffer.equals(GZIP_OPENING);
}

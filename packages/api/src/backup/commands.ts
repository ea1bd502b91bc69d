import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { backUp, backupDirOf, type Replaced, readBackup, restore } from "@memwarden/db";
import { erasureRecord, type RevokedAgain, revokeAgain, settleRestored } from "@memwarden/engine";
import { createKeyFile, keyFilesIn } from "../services/secret";
import { placeOf, readSettings } from "../services/settings";
import { ErasureLog } from "./erasure-log";
import { secretsFor } from "./secrets";

// What `memwarden backup` and `memwarden restore` run. A backup holds every team, so no route leads here.

type Environment = Record<string, string | undefined>;

export interface BackedUp {
  file: string;
  bytes: number;
  teams: number;
  memories: number;
  /** Where the secret is, unless it is a setting. */
  keyFile?: string;
}

export interface Restored extends Replaced {
  file: string;
  madeAt: string;
  teams: number;
  memories: number;
  erasuresReapplied: number;
  /** The secret that now seals it, if that is not the one that it was made under. */
  resealedUnder?: string;
  /** Null where access is as it was at the backup. */
  revokedAgain: RevokedAgain | null;
}

export interface RestoreOptions {
  dryRun?: boolean;
  lostSecret?: boolean;
  /** Lets in again whoever had access at the backup. */
  oldAccess?: boolean;
}

export async function backUpOf(environment: Environment, target?: string): Promise<BackedUp> {
  const settings = readSettings(environment);
  const { file, bytes, counts } = await backUp(placeOf(settings), target);
  const keyFile = keyFilesIn(settings.MEMWARDEN_HOME).file;
  const isInFile = !settings.MEMWARDEN_SECRET && existsSync(keyFile);
  return { file, bytes, ...sizeOf(counts), ...(isInFile && { keyFile }) };
}

export async function restoreOf(
  environment: Environment,
  path: string,
  { dryRun, lostSecret, oldAccess }: RestoreOptions = {},
): Promise<Restored> {
  const settings = readSettings(environment);
  const [file, place] = [resolve(path), placeOf(settings)];
  const log = new ErasureLog(backupDirOf(place));
  // The second is there when a whole folder of backups was brought from another machine.
  const readErasures = async () => [...(await log.read()), ...(await new ErasureLog(dirname(file)).read())];
  const { manifest, secrets } = await readBackup(file)
    .then(async (manifest) => {
      // A real restore may yet mend a damaged record from the database.
      if (dryRun) await readErasures();
      const old = environment.MEMWARDEN_OLD_SECRET;
      return { manifest, secrets: secretsFor(manifest, settings, { old, isLost: lostSecret }) };
    })
    .catch((error: Error) => {
      throw new Error(`${error.message} Nothing was changed.`);
    });
  const madeAt = manifest.createdAt;
  const restored: Restored = {
    file,
    madeAt,
    ...sizeOf(manifest.counts),
    erasuresReapplied: 0,
    revokedAgain: null,
  };
  const keyFile = keyFilesIn(settings.MEMWARDEN_HOME).file;
  if (secrets.backup && secrets.backup !== secrets.server)
    restored.resealedUnder = settings.MEMWARDEN_SECRET ? "MEMWARDEN_SECRET" : keyFile;
  if (dryRun) return restored;

  const replaced = await restore(place, {
    file,
    manifest,
    async keepErasures(rows) {
      for (const row of rows) await log.add(erasureRecord.parse(row));
    },
    async finish(db, access) {
      const erasures = await readErasures();
      const secret = secrets.server ?? createKeyFile(keyFile);
      const system = { db, now: () => new Date(), secret };
      restored.erasuresReapplied = await settleRestored(system, { madeAt, secret: secrets.backup, erasures });
      if (access && !oldAccess) restored.revokedAgain = await revokeAgain(system, access, new Date(madeAt));
    },
  });
  return { ...restored, ...replaced };
}

function sizeOf(counts: Record<string, number>): { teams: number; memories: number } {
  return { teams: counts.team ?? 0, memories: counts.memory ?? 0 };
}

import { type Db, openDatabase } from "@memwarden/db";
import { isSecretOf, replaceTeamKeys, resealTeamKeys } from "@memwarden/engine";
import { existingPlaceOf } from "./existing-place";
import { createKeyFile, keyFilesIn, loadSecret, promoteNextKey, type SecretSettings } from "./secret";
import { readSettings } from "./settings";

const SHORTEST = 32;

export interface Rotation {
  /** The secret to change to. Without it, a new key file is made. */
  next?: string;
  /** Gives up what the present secret sealed. */
  isLost?: boolean;
}

export interface Rotated {
  teams: number;
  /** Where the new secret is, unless it was given. */
  keyFile?: string;
}

/** What `memwarden rotate-secret` runs. An embedded database that a server has open refuses it. */
export async function rotateSecretOf(environment: NodeJS.ProcessEnv, isLost?: boolean): Promise<Rotated> {
  const settings = readSettings(environment);
  const database = await openDatabase(existingPlaceOf(settings));
  const rotation = { next: environment.MEMWARDEN_NEW_SECRET || undefined, isLost };
  return rotateSecret(database.client, settings, rotation).finally(() => database.close());
}

/**
 * The new secret is safe before the one transaction that changes to it. After a crash, the database is
 * under one secret or the other: a start finds the right key file, and this can be run again.
 */
export async function rotateSecret(db: Db, settings: SecretSettings, rotation: Rotation): Promise<Rotated> {
  const { next: given, isLost } = rotation;
  if (given !== undefined && given.length < SHORTEST)
    throw new Error(
      `MEMWARDEN_NEW_SECRET must have ${SHORTEST} characters or more. \`openssl rand -hex 32\` makes one.`,
    );
  if (settings.MEMWARDEN_SECRET && !given)
    throw new Error(
      "Set MEMWARDEN_NEW_SECRET to the new secret, and keep it safe first. `openssl rand -hex 32` makes one.",
    );
  if (given && given === settings.MEMWARDEN_SECRET)
    throw new Error("MEMWARDEN_NEW_SECRET is the same as MEMWARDEN_SECRET. Give it a new value.");
  if (given && (await isSecretOf(db, given))) return { teams: await db.team.count() };

  const present = await loadSecret(db, settings).catch((error: unknown) => {
    if (!isLost) throw error;
  });
  if (present && isLost) throw new Error("The secret is not lost: it opens this database. Leave out --lost.");

  const files = keyFilesIn(settings.MEMWARDEN_HOME);
  const next = given ?? createKeyFile(files.next);
  const system = { db, now: () => new Date(), secret: present ?? next };
  const teams = await (present ? resealTeamKeys(system, next) : replaceTeamKeys(system));
  if (given) return { teams };
  promoteNextKey(settings.MEMWARDEN_HOME);
  return { teams, keyFile: files.file };
}

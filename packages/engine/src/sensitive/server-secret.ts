import type { Db } from "@memwarden/db";
import { OperatorError } from "@memwarden/log";
import { recordEvent } from "../audit/record-event";
import { asCaretaker, type System, transactAlone } from "../context";
import { sealOlderWebhooks } from "../webhook/sealed";
import { decrypt, encrypt } from "./cipher";
import { newSealedKey, wrappingKey } from "./team-key";

/** Held while a team's key is sealed, so that one database never has keys under two secrets. */
const LOCK = "server-secret";

/** Whether this is the database's secret. While nothing is sealed, any is, and so is none. */
export async function isSecretOf(db: Db, secret: string | undefined): Promise<boolean> {
  const team = await db.team.findFirst({
    where: { sealedKey: { not: null } },
    select: { id: true, sealedKey: true },
    orderBy: { id: "asc" },
  });
  return !team?.sealedKey || opensKey(secret, team.id, team.sealedKey);
}

export function opensKey(secret: string | undefined, teamId: string, sealedKey: Uint8Array): boolean {
  try {
    return secret !== undefined && decrypt(wrappingKey(secret, teamId), sealedKey).length > 0;
  } catch {
    return false;
  }
}

/** Call it inside the transaction that stores the key. */
export async function sealedKeyFor({ db, secret }: System, teamId: string): Promise<Uint8Array<ArrayBuffer>> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${LOCK}, 0))`;
  if (await isSecretOf(db, secret)) return newSealedKey(secret, teamId);
  throw new OperatorError(
    "The database is sealed under another secret than this server's. Restart it with that one.",
  );
}

/** At the start: gives a key to each team from before there were any, and seals its webhook. */
export async function sealOlderTeams(system: System): Promise<void> {
  for (const { id } of await system.db.team.findMany({ where: { sealedKey: null }, select: { id: true } })) {
    await transactAlone(system, LOCK, async (system) => {
      const data = { sealedKey: await sealedKeyFor(system, id) };
      await system.db.team.updateMany({ where: { id, sealedKey: null }, data });
    });
  }
  await sealOlderWebhooks(system);
}

/** Seals every team's key under another secret, all or none. The keys stay, and so does all that they made. */
export function resealTeamKeys(system: System, next: string): Promise<number> {
  return transactAlone(system, LOCK, async (system) => {
    const { db, secret } = system;
    const teams = await db.team.findMany({ select: { id: true, sealedKey: true } });
    for (const { id, sealedKey } of teams) {
      if (!sealedKey) continue;
      const material = decrypt(wrappingKey(secret, id), sealedKey);
      await db.team.update({ where: { id }, data: { sealedKey: encrypt(wrappingKey(next, id), material) } });
      await recordEvent(asCaretaker(system, id, "cli"), { action: "secret.rotated" });
    }
    // Their cookies were signed with the old secret.
    await db.signIn.deleteMany();
    return teams.length;
  });
}

/** For a secret that is lost: gives up all that it sealed, so that the rest opens under the system's. */
export function replaceTeamKeys(system: System): Promise<number> {
  return transactAlone(system, LOCK, async (system) => {
    const { db, secret } = system;
    const teams = await db.team.findMany({ select: { id: true } });
    for (const { id } of teams) {
      await db.team.update({ where: { id }, data: { sealedKey: newSealedKey(secret, id) } });
      await recordEvent(asCaretaker(system, id, "cli"), { action: "secret.replaced" });
    }
    await db.sensitiveValue.deleteMany();
    await db.allowedValue.deleteMany({ where: { type: { not: "domain" } } });
    await db.webhook.deleteMany();
    await db.signIn.deleteMany();
    return teams.length;
  });
}

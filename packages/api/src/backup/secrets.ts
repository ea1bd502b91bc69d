import type { Manifest } from "@memwarden/db";
import { opensKey } from "@memwarden/engine";
import { keyFilesIn, readKeyFile, retiredKeysIn, type SecretSettings } from "../services/secret";

export interface Secrets {
  /** The one that this server starts with, if it has one yet. */
  server: string | undefined;
  /** The one that opens the backup. Left out if nothing in it is encrypted, and null if it is lost. */
  backup?: string | null;
}

/** Throws unless a secret at hand opens the backup, or it is said to be lost. */
export function secretsFor(
  { seal }: Pick<Manifest, "seal">,
  { MEMWARDEN_SECRET, MEMWARDEN_HOME }: SecretSettings,
  { old, isLost }: { old?: string; isLost?: boolean },
): Secrets {
  const { file, next } = keyFilesIn(MEMWARDEN_HOME);
  const server = MEMWARDEN_SECRET ?? readKeyFile(file);
  if (!seal) return { server };

  const atHand = [
    server,
    old?.trim(),
    readKeyFile(file),
    readKeyFile(next),
    ...retiredKeysIn(MEMWARDEN_HOME),
  ];
  const backup = atHand.find((secret) => opensKey(secret, seal.teamId, Buffer.from(seal.sealedKey, "hex")));
  if (backup && isLost)
    throw new Error("The secret is not lost: it opens this backup. Leave out --lost-secret.");
  if (backup || isLost) return { server, backup: backup ?? null };

  const tried = MEMWARDEN_SECRET ? "MEMWARDEN_SECRET" : `the key in ${file}`;
  const cause = server
    ? `The backup was made under another secret than ${tried}${old ? " and MEMWARDEN_OLD_SECRET" : ""}. Set MEMWARDEN_OLD_SECRET to that one.`
    : `The backup needs the secret that it was made under. Put that server's secret.key at ${file}, or set MEMWARDEN_SECRET.`;
  throw new Error(`${cause} If the secret is lost for good, see \`memwarden restore --help\`.`);
}

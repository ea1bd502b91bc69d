import { createHash, randomBytes } from "node:crypto";

const PREFIXES = { agentKey: "mwk_", personalToken: "mwt_", invitation: "mwi_" };

export interface Secret {
  /** Shown once, and never stored. */
  secret: string;
  hash: string;
  /** Enough to tell one credential from another in a list. */
  hint: string;
}

/** A fast hash is enough: unlike a password, these secrets are too long to guess. */
export function hashSecret(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

export function newSecret(type: keyof typeof PREFIXES): Secret {
  const secret = PREFIXES[type] + randomBytes(30).toString("base64url");
  return { secret, hash: hashSecret(secret), hint: `${secret.slice(0, 8)}…` };
}

export function looksLikeAgentKey(secret: string): boolean {
  return secret.startsWith(PREFIXES.agentKey);
}

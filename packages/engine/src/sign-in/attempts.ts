import { createHmac } from "node:crypto";
import { type System, transactAlone } from "../context";
import { newId } from "../ids";

/**
 * How many failures each counter takes, and for how long it remembers one. An address that keeps within
 * the first limit cannot reach the account's, so one stranger cannot lock anybody out.
 */
export const SIGN_IN_LIMITS = {
  accountAtAddress: { failures: 5, minutes: 5 },
  account: { failures: 20, minutes: 15 },
  address: { failures: 30, minutes: 15 },
  knownBrowser: { failures: 5, minutes: 5 },
};

interface Counter {
  limit: keyof typeof SIGN_IN_LIMITS;
  of: string[];
}

export interface Attempt {
  rowIds: string[];
  /** The counter that a success sets back. */
  ownCounter: string;
}

/** An attempt is a row of the sign-in library's table of short-lived records, with no email or address in clear. */
function keyed({ secret }: System, ...parts: string[]): string {
  return createHmac("sha256", secret).update(JSON.stringify(parts)).digest("base64url");
}

/**
 * Counts an attempt as failed before its password is tried, so that guesses in parallel gain nothing.
 * An email without an account is counted alike. A refused attempt is not counted, so a wait never grows.
 */
export function beginAttempt(
  system: System,
  { email, address, isKnownBrowser }: { email: string; address: string; isKnownBrowser: boolean },
): Promise<Attempt | { waitSeconds: number }> {
  const own: Counter = isKnownBrowser
    ? { limit: "knownBrowser", of: [email] }
    : { limit: "accountAtAddress", of: [email, address] };
  const shared: Counter[] = [
    { limit: "account", of: [email] },
    { limit: "address", of: [address] },
  ];
  const identifierOf = ({ limit, of }: Counter): string => keyed(system, limit, ...of);
  const counters = isKnownBrowser ? [own] : [own, ...shared];

  return transactAlone(system, "sign-in", async ({ db }) => {
    const now = system.now();
    await db.verification.deleteMany({ where: { expiresAt: { lte: now } } });
    const failures = await db.verification.findMany({
      where: { identifier: { in: counters.map(identifierOf) } },
      orderBy: { expiresAt: "desc" },
    });
    const freeAt = counters.map((counter) => {
      const identifier = identifierOf(counter);
      const counted = failures.filter((failure) => failure.identifier === identifier);
      return counted[SIGN_IN_LIMITS[counter.limit].failures - 1]?.expiresAt.getTime() ?? 0;
    });
    const waitSeconds = Math.ceil((Math.max(...freeAt) - now.getTime()) / 1_000);
    if (waitSeconds > 0) return { waitSeconds };

    const data = counters.map((counter) => ({
      id: newId("try"),
      identifier: identifierOf(counter),
      value: keyed(system, "email", email),
      expiresAt: new Date(now.getTime() + SIGN_IN_LIMITS[counter.limit].minutes * 60_000),
      createdAt: now,
      updatedAt: now,
    }));
    await db.verification.createMany({ data });
    return { rowIds: data.map(({ id }) => id), ownCounter: identifierOf(own) };
  });
}

/** The password was right. Others' failures on the account still count. */
export function forgiveAttempt(system: System, { rowIds, ownCounter }: Attempt): Promise<unknown> {
  return transactAlone(system, "sign-in", ({ db }) =>
    db.verification.deleteMany({ where: { OR: [{ id: { in: rowIds } }, { identifier: ownCounter }] } }),
  );
}

export function forgetAttempts(system: System, email: string): Promise<unknown> {
  return system.db.verification.deleteMany({ where: { value: keyed(system, "email", email) } });
}

/** What a browser is given once it has signed in. It lapses with the password. */
export async function browserMark(system: System, email: string): Promise<string> {
  const account = await system.db.account.findFirst({ where: { providerId: "credential", user: { email } } });
  return keyed(system, "browser", email, account?.password ?? "");
}

import type { User } from "@memwarden/db";
import { type System, transactAlone } from "../context";
import { newId } from "../ids";
import { addMember } from "../people/add-member";
import { findInvitation } from "../people/read-invitation";
import { personFields } from "../people/save-person";
import { setupState } from "../teams/setup-state";
import { browserMark } from "./attempts";
import { recordForPerson } from "./record-for-person";

const PROVIDER = "oidc";

/** A person as a sign-in provider vouches for them. */
export interface OutsideIdentity {
  issuer: string;
  subject: string;
  verifiedEmail: string | undefined;
  name: string | undefined;
}

export type OutsiderRefusal =
  "unverified" | "not_invited" | "invitation_gone" | "other_identity" | "password_first";

interface Arrival {
  identity: OutsideIdentity;
  /** The token of the invitation link by which they came. */
  invitation?: string;
  /** Whoever is new and has an email at one of these joins the first team, as a member. */
  joinDomains: string[];
  /** The `browserMark` that their browser holds, from its last sign-in with a password. */
  mark?: string;
}

/** The email finds a person once. From then on the provider's own id does, since an address can pass to another. */
export function admitOutsider(
  system: System,
  { identity, invitation: token, joinDomains, mark }: Arrival,
): Promise<{ userId: string } | { refusal: OutsiderRefusal }> {
  return transactAlone(system, "people", async (system) => {
    const { db } = system;
    const email = personFields.email.safeParse(identity.verifiedEmail).data;
    if (!email) return { refusal: "unverified" };
    const accountId = `${identity.issuer} ${identity.subject}`;
    const linked = await db.user.findFirst({
      where: { accounts: { some: { providerId: PROVIDER, accountId } } },
    });
    const known = linked ?? (await db.user.findUnique({ where: { email } }));
    if (known && !linked && (await isLinkedAt(system, known, identity.issuer)))
      return { refusal: "other_identity" };

    const invitation = token ? await findInvitation(system, token) : undefined;
    if (token && !invitation) return { refusal: "invitation_gone" };
    // A person who was removed is still known, so the domain does not bring them back.
    const mayJoin = !known && joinDomains.some((domain) => email.endsWith(`@${domain}`));
    const teamId = invitation?.team.id ?? (mayJoin ? await firstTeamId(system) : undefined);
    const isMember = known && (await db.membership.findFirst({ where: { userId: known.id, teamId } }));
    if (!isMember && !teamId) return { refusal: "not_invited" };
    if (known && !linked && (await mayBeAnothers(system, known, mark))) return { refusal: "password_first" };

    const times = { createdAt: system.now(), updatedAt: system.now() };
    const name = personFields.name.safeParse(identity.name).data ?? email.replace(/@.*/, "");
    const person = known ?? (await db.user.create({ data: { id: newId("usr"), name, email, ...times } }));
    const userId = person.id;
    if (teamId && !isMember) await addMember(system, { teamId, userId, invitation });
    if (!linked) {
      await db.account.create({
        data: { id: newId("acc"), providerId: PROVIDER, accountId, userId, ...times },
      });
      await recordForPerson(system, person, "member.provider_linked", "sign-in");
    }
    return { userId };
  });
}

/** An invited person types any address they like, so only its password shows that such an account is the arrival's. */
async function mayBeAnothers(system: System, person: User, mark: string | undefined): Promise<boolean> {
  if (person.emailVerified || mark === (await browserMark(system, person.email))) return false;
  return (await system.db.account.count({ where: { userId: person.id, providerId: "credential" } })) > 0;
}

async function isLinkedAt({ db }: System, { id }: User, issuer: string): Promise<boolean> {
  const accounts = await db.account.findMany({ where: { userId: id, providerId: PROVIDER } });
  return accounts.some(({ accountId }) => accountId.startsWith(`${issuer} `));
}

/** None until its lead has an account: the first account closes the setup page. */
async function firstTeamId(system: System): Promise<string | undefined> {
  if ((await setupState(system)) !== "ready") return undefined;
  return (await system.db.team.findFirst({ where: { isDemo: false }, orderBy: { createdAt: "asc" } }))?.id;
}

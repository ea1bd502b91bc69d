import type { Membership, User } from "@memwarden/db";
import type { PersonActor, PersonContext, System } from "../context";
import { found } from "../errors";
import { TOKEN_SCOPES } from "../vocabulary";

export type Member = Membership & { user: User };

/** A person at the dashboard has every scope; a token narrows them. */
export function personActor({ teamId, role, user }: Member): PersonActor {
  return {
    type: "person",
    teamId,
    id: user.id,
    ownerId: user.id,
    name: user.name,
    role,
    scopes: TOKEN_SCOPES,
  };
}

/** A signed-in person in the team that they ask for, or else in their own team. */
export async function signedInActor(
  { db }: System,
  userId: string,
  teamId?: string,
): Promise<PersonActor | undefined> {
  const member = await db.membership.findFirst({
    where: { userId, teamId },
    include: { user: true },
    orderBy: [{ team: { isDemo: "asc" } }, { createdAt: "asc" }],
  });
  return member ? personActor(member) : undefined;
}

export async function findMembership({ db, actor }: PersonContext, userId: string): Promise<Member> {
  return found(
    await db.membership.findFirst({ where: { teamId: actor.teamId, userId }, include: { user: true } }),
    "member",
  );
}

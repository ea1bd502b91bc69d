import type { PersonalToken } from "@memwarden/db";
import { requirePerson } from "../access/permissions";
import type { Context } from "../context";

/** The person's own tokens that have not been revoked. */
export async function listTokens(context: Context): Promise<Omit<PersonalToken, "hash">[]> {
  requirePerson(context, "read");
  const { db, actor } = context;
  return db.personalToken.findMany({
    where: { teamId: actor.teamId, userId: actor.id, revokedAt: null },
    omit: { hash: true },
    orderBy: { id: "desc" },
  });
}

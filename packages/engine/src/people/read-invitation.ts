import type { Role } from "@memwarden/db";
import type { System } from "../context";
import { hashSecret } from "../credentials/secret";
import { EngineError } from "../errors";

export interface OpenInvitation {
  id: string;
  role: Role;
  team: { id: string; name: string };
}

export async function findInvitation(
  { db, now }: System,
  token: string,
): Promise<OpenInvitation | undefined> {
  const invitation = await db.invitation.findFirst({
    where: { hash: hashSecret(token), acceptedAt: null, expiresAt: { gt: now() } },
    select: { id: true, role: true, team: { select: { id: true, name: true } } },
  });
  return invitation ?? undefined;
}

export async function readInvitation(system: System, { token }: { token: string }): Promise<OpenInvitation> {
  const invitation = await findInvitation(system, token);
  if (invitation) return invitation;
  throw new EngineError(
    "NOT_FOUND",
    "This invitation was used, has expired or was withdrawn. Ask a lead for a new link.",
  );
}

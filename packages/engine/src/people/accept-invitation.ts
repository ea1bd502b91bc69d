import { recordEvent } from "../audit/record-event";
import { type System, transactAlone } from "../context";
import { EngineError } from "../errors";
import { personActor } from "./person-actor";
import { readInvitation } from "./read-invitation";
import { type NewPerson, savePerson } from "./save-person";

/** Joins the team as a new person, or as one who is already signed in. The link works once. */
export function acceptInvitation(
  system: System,
  { token, person }: { token: string; person: NewPerson | { id: string } },
): Promise<{ teamId: string }> {
  return transactAlone(system, "people", async (system) => {
    const { db } = system;
    const { id, role, team } = await readInvitation(system, { token });
    const userId = "id" in person ? person.id : (await savePerson(system, person)).id;
    if (await db.membership.findFirst({ where: { teamId: team.id, userId } })) {
      throw new EngineError(
        "CONFLICT",
        "You are already in this team. Pass the link to the person it is meant for.",
      );
    }
    await db.invitation.update({ where: { id }, data: { acceptedAt: system.now() } });
    const member = await db.membership.create({
      data: { teamId: team.id, userId, role, createdAt: system.now() },
      include: { user: true },
    });
    await recordEvent(
      { ...system, actor: personActor(member), trigger: "invitation" },
      {
        action: "member.joined",
        target: { type: "member", id: userId },
        detail: { name: member.user.name, role },
      },
    );
    return { teamId: team.id };
  });
}

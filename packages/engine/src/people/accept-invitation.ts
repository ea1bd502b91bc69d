import { type System, transactAlone } from "../context";
import { EngineError } from "../errors";
import { addMember } from "./add-member";
import { readInvitation } from "./read-invitation";
import { type NewPerson, savePerson } from "./save-person";

/** Joins the team as a new person, or as one who is already signed in. The link works once. */
export function acceptInvitation(
  system: System,
  { token, person }: { token: string; person: NewPerson | { id: string } },
): Promise<{ teamId: string }> {
  return transactAlone(system, "people", async (system) => {
    const { db } = system;
    const invitation = await readInvitation(system, { token });
    const { team } = invitation;
    const userId = "id" in person ? person.id : (await savePerson(system, person)).id;
    if (await db.membership.findFirst({ where: { teamId: team.id, userId } })) {
      throw new EngineError(
        "CONFLICT",
        "You are already in this team. Pass the link to the person it is meant for.",
      );
    }
    await addMember(system, { teamId: team.id, userId, invitation });
    return { teamId: team.id };
  });
}

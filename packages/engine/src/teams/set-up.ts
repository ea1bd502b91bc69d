import { type System, transactAlone } from "../context";
import { authenticate } from "../credentials/authenticate";
import { EngineError } from "../errors";
import { type NewPerson, savePerson } from "../people/save-person";
import { createTeam } from "./create-team";
import { setupState } from "./setup-state";

/** The first visitor creates the team. Where a token already did, its holder claims the lead's account. */
export function setUp(
  system: System,
  input: { teamName: string; lead: NewPerson; token?: string },
): Promise<void> {
  return transactAlone(system, "people", async (system) => {
    const state = await setupState(system);
    if (state === "ready") {
      throw new EngineError(
        "CONFLICT",
        "This server already has a team. Sign in, or ask its lead for an invitation.",
      );
    }
    // Whoever sets the server up is trusted with everything, their own address included.
    const lead = { ...input.lead, emailVerified: true };
    if (state === "empty") {
      await createTeam(system, { name: input.teamName, leadId: (await savePerson(system, lead)).id });
      return;
    }
    await claim(system, { ...input, lead });
  });
}

async function claim(
  system: System,
  { teamName, lead, token = "" }: Parameters<typeof setUp>[1],
): Promise<void> {
  const actor = await authenticate(system, token);
  if (actor.type !== "person" || !actor.scopes.includes("admin")) {
    throw new EngineError(
      "FORBIDDEN",
      "This token cannot claim the team. Use the value of MEMWARDEN_INIT_TOKEN.",
    );
  }
  await savePerson(system, lead, actor.id);
  await system.db.team.update({ where: { id: actor.teamId }, data: { name: teamName } });
}

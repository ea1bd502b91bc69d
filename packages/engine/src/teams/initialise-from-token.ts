import { type System, transactAlone } from "../context";
import { hashSecret } from "../credentials/secret";
import { newId } from "../ids";
import { TOKEN_SCOPES } from "../vocabulary";
import { createTeam } from "./create-team";
import { setupState } from "./setup-state";

/** On an empty database, creates a team and a lead whose token this is. Otherwise it does nothing. */
export function initialiseFromToken(system: System, token: string): Promise<void> {
  return transactAlone(system, "people", async (system) => {
    if ((await setupState(system)) !== "empty") return;
    const createdAt = system.now();
    const lead = await system.db.user.create({
      data: {
        id: newId("usr"),
        name: "Lead",
        email: "lead@memwarden.invalid",
        createdAt,
        updatedAt: createdAt,
      },
    });
    const { teamId } = await createTeam(system, { name: "My team", leadId: lead.id });
    const stored = {
      name: "MEMWARDEN_INIT_TOKEN",
      hash: hashSecret(token),
      hint: "…",
      scopes: [...TOKEN_SCOPES],
    };
    await system.db.personalToken.create({
      data: { id: newId("tok"), teamId, userId: lead.id, ...stored, createdAt },
    });
  });
}

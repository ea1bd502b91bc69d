import type { z } from "zod";
import type { Context } from "../context";
import { newId } from "../ids";
import { scrub } from "../scrub";
import { type DecisionResult, decideProposal, type decisionInput } from "./decide-proposal";

export function rejectProposal(
  context: Context,
  input: z.infer<typeof decisionInput>,
): Promise<DecisionResult> {
  return decideProposal(
    context,
    { ...input, status: "rejected" },
    async ({ db, now }, ledger, { memory, version, ownerId }) => {
      const event = {
        action: "proposal.rejected",
        concernsId: ownerId,
        detail: { version: version.number },
      } as const;
      // A rejected edit leaves the memory as it was.
      if (memory.status === "pending") ledger.change(memory, { status: "rejected" }, event);
      else ledger.noteAbout(memory, event);

      // A dream's revision keeps the author's name, but the author never saw it.
      const { agentId, changesetId } = version;
      if (!agentId || (changesetId && version.number > 1)) return;
      const notice = {
        id: newId("ntc"),
        type: "rejection",
        agentId,
        versionId: version.id,
        createdAt: now(),
      };
      await db.notice.create({ data: { ...notice, reason: scrub(input.reason) || null } });
    },
  );
}

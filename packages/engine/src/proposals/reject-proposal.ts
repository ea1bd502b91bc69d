import type { z } from "zod";
import type { Context } from "../context";
import { type DecisionResult, decideProposal, type decisionInput } from "./decide-proposal";

export function rejectProposal(
  context: Context,
  input: z.infer<typeof decisionInput>,
): Promise<DecisionResult> {
  return decideProposal(
    context,
    { ...input, status: "rejected" },
    (_, ledger, { memory, version, ownerId }) => {
      const event = {
        action: "proposal.rejected",
        concernsId: ownerId,
        detail: { version: version.number },
      } as const;
      // A rejected edit leaves the memory as it was.
      if (memory.status === "pending") ledger.change(memory, { status: "rejected" }, event);
      else ledger.noteAbout(memory, event);
    },
  );
}

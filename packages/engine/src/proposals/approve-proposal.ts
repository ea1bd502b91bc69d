import type { z } from "zod";
import type { Context } from "../context";
import { EngineError } from "../errors";
import { id } from "../fields";
import { admit, approval } from "../memories/admit";
import { requireStatus } from "../memories/decide-on-memory";
import { releaseHeld } from "../memories/release-held";
import { columnsFrom } from "../memories/versions";
import { type DecisionResult, decideProposal, decisionInput } from "./decide-proposal";
import { prospectOf } from "./proposal-record";

export const approveInput = decisionInput.extend({
  replaces: id
    .optional()
    .describe("After a 409: the id of the version that you now agree to replace, or `nothing`"),
});

export function approveProposal(
  context: Context,
  input: z.infer<typeof approveInput>,
): Promise<DecisionResult> {
  return decideProposal(context, { ...input, status: "approved" }, async (context, ledger, proposal) => {
    const { memory, version } = proposal;
    requireStatus(memory, context.now(), ["pending", "active"]);
    const { current, neighbours } = await prospectOf(context, proposal);
    const replacesNow = current?.versionId ?? "nothing";
    if ((input.replaces ?? proposal.replacesVersionId ?? "nothing") !== replacesNow) {
      throw new EngineError(
        "CONFLICT",
        `What this would replace has changed meanwhile. Look again, then approve with "replaces": "${replacesNow}".`,
      );
    }

    memory.version = version;
    const patch = { ...columnsFrom(memory, version), ...approval(context.now()) };
    ledger.change(memory, patch, { action: "proposal.approved", detail: { version: version.number } });
    await admit(ledger, memory, neighbours);
    await releaseHeld(ledger, memory);
  });
}

import { z } from "zod";
import { inheritDoubt } from "../cascades/inherit-doubt";
import type { Draft } from "../gate/check";
import { ALWAYS_TOLD, judge } from "../gate/judge";
import { reasonSchema } from "../gate/reasons";
import type { Surroundings } from "../gate/surroundings";
import { openProposal } from "../proposals/open-proposal";
import { WRITE_OUTCOMES } from "../vocabulary";
import { admit } from "./admit";
import type { Ledger } from "./ledger";
import type { MemoryRecord } from "./record";
import { refine } from "./refine";

export const writeResult = z.object({
  outcome: z.enum(WRITE_OUTCOMES),
  id: z.string().optional().describe("The new memory, or for a duplicate the one that already says it"),
  proposalId: z.string().optional(),
  reasons: z.array(reasonSchema),
});
export type WriteResult = z.infer<typeof writeResult>;

/** Has the gate judge a new memory, and enters the result in the ledger. */
export async function passGate(
  ledger: Ledger,
  draft: Draft,
  surroundings: Surroundings,
): Promise<WriteResult> {
  const { outcome, reasons, flags, original, holder } = judge(draft, surroundings);
  ledger.context.monitor?.wrote(outcome);
  const { memory } = draft;
  const event = {
    action: `write.${outcome}`,
    sessionId: memory.version.sessionId,
    trigger: memory.version.trigger,
    detail: { reasons: reasons.map((reason) => reason.code) },
  } as const;

  if (outcome === "duplicate" && original) {
    ledger.noteAbout(original, { ...event, concernsId: null });
    const isPlainRepeat = reasons.every(({ code }) => code === "duplicate" || ALWAYS_TOLD.includes(code));
    // A dream changes a memory only by a step of its own, which can be undone.
    const news =
      isPlainRepeat && !ledger.context.changesetId ? await refine(ledger, draft, original, flags) : [];
    surroundings.neighbourhood.add(original);
    return {
      outcome,
      id: original.id,
      proposalId: await pendingProposalId(ledger, original),
      reasons: [...reasons, ...news],
    };
  }
  if (outcome !== "stored" && outcome !== "pending") {
    ledger.note(event);
    return { outcome, reasons };
  }

  memory.version.reasons = reasons;
  memory.flags = flags;
  ledger.add(memory, event);
  surroundings.neighbourhood.add(memory);
  for (const source of new Set(draft.sources)) {
    ledger.dependencies.push({ memoryId: memory.id, sourceId: source.id });
    inheritDoubt(ledger, memory, source);
  }
  if (outcome === "pending") {
    return { outcome, id: memory.id, proposalId: openProposal(ledger, memory.version, holder), reasons };
  }
  await admit(ledger, memory, surroundings.neighbourhood.of(memory));
  return { outcome, id: memory.id, reasons };
}

async function pendingProposalId(
  ledger: Ledger,
  { status, versionId }: MemoryRecord,
): Promise<string | undefined> {
  if (status !== "pending") return undefined;
  const proposal =
    ledger.proposals.find((unsaved) => unsaved.versionId === versionId) ??
    (await ledger.context.db.proposal.findUnique({ where: { versionId }, select: { id: true } }));
  return proposal?.id;
}

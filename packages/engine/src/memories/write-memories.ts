import { z } from "zod";
import { requireAgentOr } from "../access/permissions";
import { reachableStores } from "../access/reachable-stores";
import type { Context } from "../context";
import { EngineError, found } from "../errors";
import type { Draft } from "../gate/check";
import { judge, type Verdict } from "../gate/judge";
import { reasonSchema } from "../gate/reasons";
import { loadSurroundings } from "../gate/surroundings";
import { kindsOf } from "../kinds/kinds";
import { openProposal } from "../proposals/open-proposal";
import { keepInSessions } from "../sessions/keep-in-sessions";
import { openNamedSessions } from "../sessions/open-session";
import { WRITE_OUTCOMES } from "../vocabulary";
import { admit } from "./admit";
import { draftOf, type WriteInput, writeInput } from "./draft";
import { changeMemory, type Ledger } from "./ledger";
import type { MemoryRecord } from "./record";
import { refine } from "./refine";
import { loadSources } from "./sources";

const MAX_BATCH = 1_000;

export const writeBatchInput = z.object({
  items: z.array(writeInput).max(MAX_BATCH, `A batch holds at most ${MAX_BATCH} items. Send several batches`),
});

export const writeResult = z.object({
  outcome: z.enum(WRITE_OUTCOMES),
  id: z.string().optional().describe("The new memory, or for a duplicate the one that already says it"),
  proposalId: z.string().optional(),
  reasons: z.array(reasonSchema),
});
export type WriteResult = z.infer<typeof writeResult>;

export async function writeMemory(context: Context, input: WriteInput): Promise<WriteResult> {
  const { items } = await writeMemories(context, { items: [input] });
  return found(items[0], "write");
}

/** Takes each write through the gate, in order. An invalid one fails the batch, and nothing is changed. */
export async function writeMemories(
  context: Context,
  { items }: z.infer<typeof writeBatchInput>,
): Promise<{ items: WriteResult[] }> {
  requireAgentOr(context, "write");
  return changeMemory(context, async (context, ledger) => {
    const stores = await reachableStores(context);
    const kinds = await kindsOf(context);
    const sessions = await openNamedSessions(context, items);

    const drafts: Draft[] = [];
    for (const [index, input] of items.entries()) {
      const session = sessions[index];
      try {
        const sources = await loadSources(context, input.dependsOn, { stores, scope: session ?? input });
        drafts.push(draftOf(context, input, { kinds, stores, session, sources }));
      } catch (error) {
        if (items.length === 1 || !(error instanceof EngineError)) throw error;
        throw new EngineError(error.code, `"items.${index}": ${error.message}`);
      }
    }

    const surroundings = await loadSurroundings(context, drafts, stores);
    const results: WriteResult[] = [];
    const passing: MemoryRecord[] = [];
    for (const [index, draft] of drafts.entries()) {
      const verdict = judge(draft, surroundings);
      const result = await carryOut(ledger, draft, verdict, surroundings.neighbours);
      results.push(result);
      if (result.outcome === "session_only") passing.push(draft.memory);
      if (result.id !== draft.memory.id) continue;
      surroundings.neighbours.unshift(draft.memory);
      for (const sourceId of new Set(items[index]?.dependsOn)) {
        ledger.dependencies.push({ memoryId: draft.memory.id, sourceId });
      }
    }
    await keepInSessions(context, passing);
    return { items: results };
  });
}

async function carryOut(
  ledger: Ledger,
  draft: Draft,
  { outcome, reasons, flags, original, holder }: Verdict,
  neighbours: MemoryRecord[],
): Promise<WriteResult> {
  const { memory } = draft;
  const event = {
    action: `write.${outcome}`,
    sessionId: memory.version.sessionId,
    trigger: memory.version.trigger,
    detail: { reasons: reasons.map((reason) => reason.code) },
  } as const;

  if (outcome === "duplicate" && original) {
    ledger.noteAbout(original, { ...event, concernsId: null });
    const isPlainRepeat = reasons.every(({ code }) => code === "duplicate" || code === "secret");
    const news = isPlainRepeat ? await refine(ledger, draft, original, flags) : [];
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
  if (outcome === "pending") {
    return { outcome, id: memory.id, proposalId: openProposal(ledger, memory.version, holder), reasons };
  }
  await admit(ledger, memory, neighbours);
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

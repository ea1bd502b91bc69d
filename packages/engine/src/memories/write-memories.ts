import { LIMITS } from "@memwarden/formats/limits";
import { z } from "zod";
import { requireAgentOr } from "../access/permissions";
import { reachableStores } from "../access/reachable-stores";
import type { Context } from "../context";
import { EngineError, found } from "../errors";
import { noteModel } from "../findings/model-changed";
import type { Draft } from "../gate/check";
import { loadSurroundings } from "../gate/surroundings";
import { kindsOf } from "../kinds/kinds";
import { keepInSessions } from "../sessions/keep-in-sessions";
import { openNamedSessions } from "../sessions/open-session";
import { draftOf, type WriteInput, writeInput } from "./draft";
import { changeMemory } from "./ledger";
import { passGate, type WriteResult } from "./pass-gate";
import { loadSources } from "./sources";

export const writeBatchInput = z.object({
  items: z
    .array(writeInput)
    .max(LIMITS.memoriesAtOnce, `A batch holds at most ${LIMITS.memoriesAtOnce} items. Send several batches`),
});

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
    for (const draft of drafts) results.push(await passGate(ledger, draft, surroundings));

    const passing = drafts.filter((_, index) => results[index]?.outcome === "session_only");
    for (const model of new Set(items.flatMap((item) => item.model ?? []))) await noteModel(context, model);
    await keepInSessions(
      context,
      passing.map((draft) => draft.memory),
    );
    return { items: results };
  });
}

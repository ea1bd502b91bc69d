import { reachableStores } from "../access/reachable-stores";
import type { Draft } from "../gate/check";
import { loadSurroundings, type Surroundings } from "../gate/surroundings";
import { kindsOf } from "../kinds/kinds";
import { draftOf, type Setting, type WriteInput } from "../memories/draft";
import type { Ledger } from "../memories/ledger";
import { passGate } from "../memories/pass-gate";
import type { ChangeType } from "../vocabulary";
import type { NewChange } from "./dreaming";

export interface Addition {
  input: WriteInput;
  session?: Setting["session"];
}

export async function draftAll<T extends Addition>(
  { context }: Ledger,
  additions: T[],
): Promise<{ drafts: (T & { draft: Draft })[]; surroundings: Surroundings }> {
  const setting = { stores: await reachableStores(context), kinds: await kindsOf(context), sources: [] };
  const drafts = additions.map((one) => ({
    ...one,
    draft: draftOf(context, one.input, { ...setting, session: one.session }),
  }));
  const surroundings = await loadSurroundings(
    context,
    drafts.map((one) => one.draft),
    setting.stores,
  );
  return { drafts, surroundings };
}

/** Takes a new memory through the gate. There is a change only if it was kept. */
export async function add(
  ledger: Ledger,
  { type, draft, turnIds }: { type: ChangeType; draft: Draft; turnIds: string[] },
  surroundings: Surroundings,
): Promise<NewChange[]> {
  const { memory } = draft;
  const { outcome, reasons } = await passGate(ledger, draft, surroundings);
  if (outcome !== "stored" && outcome !== "pending") return [];
  const replacedId = reasons.find(({ code }) => code === "replaces")?.memoryId;
  const replaces = surroundings.neighbourhood
    .of(memory)
    .filter((other) => other.id === replacedId || other.supersededById === memory.id)
    .map((other) => other.versionId);
  return [{ type, outcome, memoryId: memory.id, versionId: memory.versionId, replaces, turnIds }];
}

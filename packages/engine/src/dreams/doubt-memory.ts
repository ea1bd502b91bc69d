import { type NewFinding, saveFindings } from "../findings/save-findings";
import type { Ledger } from "../memories/ledger";
import { turnsBehind } from "./cite";
import type { NewChange } from "./dreaming";

/** Opens a finding as a step of the dream, so that undoing the dream closes it. */
export async function doubtMemory({ context }: Ledger, finding: NewFinding): Promise<NewChange[]> {
  const { memory, warning } = finding;
  const [opened] = await saveFindings(context, [finding]);
  if (!opened) return [];
  const turnIds = await turnsBehind(context, [memory]);
  const outcome = warning ? "stored" : "pending";
  return [
    {
      type: "doubted",
      outcome,
      memoryId: memory.id,
      versionId: memory.versionId,
      findingId: opened.id,
      turnIds,
    },
  ];
}

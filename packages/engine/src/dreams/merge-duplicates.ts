import { restates } from "@memwarden/language/text/compare";
import { termsOf } from "@memwarden/language/text/terms";
import { claimIn } from "@memwarden/language/updates/claim";
import { HISTORY_KIND } from "../kinds/default-kinds";
import { claimsDiffer, clashOf, givenKey } from "../memories/claims";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { flagsOf, type MemoryRecord } from "../memories/record";
import { isLessTrusted } from "../memories/trust";
import { similarMemories } from "../search/similar-memories";
import { changedMemories } from "./changed-memories";
import type { Dreaming } from "./dreaming";
import { mergedNotes, type Revision, revise } from "./revise";

/** Each is looked up and read beside its neighbours, and a recall may be waiting. */
const AT_ONCE = 4;

/** The gate stops a plain repeat. What gets past it is the same claim in other words, or a part of a fuller memory. */
export async function mergeDuplicates(dreaming: Dreaming): Promise<void> {
  const { context, progress } = dreaming;
  const asOf = context.now().getTime();
  // After a large import this takes more than one night.
  const { compared } = progress;
  const done = compared && { id: { lte: compared.through }, updatedAt: { lt: new Date(compared.asOf) } };
  const due = { layer: "long_term", kind: { not: HISTORY_KIND }, NOT: done } as const;
  for await (const memories of changedMemories(dreaming, due, AT_ONCE)) {
    const similar = await similarMemories(context.db, memories, ({ storeId }) => [storeId]);
    for (const [index, { id, version }] of memories.entries()) {
      const alike = similar
        .filter((one) => one.of === index && one.id !== id)
        .filter(({ text }) => saysAllOf(text, version.text) || saysAllOf(version.text, text));
      if (alike.length === 0) continue;
      if (!(await dreaming.goesOn())) return;
      await dreaming.step(context, async (ledger) => {
        const group = await loadMemoriesInOrder(ledger.context.db, [id, ...alike.map((one) => one.id)]);
        const merge = mergeOf(group.filter((one) => flagsOf(one, context.now()).length === 0));
        return merge ? revise(ledger, merge) : [];
      });
    }
    const through = memories.at(-1)?.id ?? "";
    if (through >= (compared?.through ?? "")) progress.compared = { through, asOf };
  }
}

function saysAllOf(fuller: string, text: string): boolean {
  if (restates(text, fuller)) return true;
  const [ours, theirs] = [claimIn(fuller), claimIn(text)];
  if (!ours || !theirs || JSON.stringify(ours).toLowerCase() !== JSON.stringify(theirs).toLowerCase())
    return false;
  // Two ways to put one claim differ in a verb, and in no more.
  const said = new Set(termsOf(fuller));
  return termsOf(text).filter((term) => !said.has(term)).length <= (/\p{sc=Han}/u.test(text) ? 5 : 1);
}

/** The fullest memory takes in those that add nothing to it. */
function mergeOf(group: MemoryRecord[]): Revision | undefined {
  const byFullness = group.toSorted(
    (first, second) =>
      second.version.text.length - first.version.text.length || first.id.localeCompare(second.id),
  );
  for (const memory of byFullness) {
    const absorbed = group.filter((other) => other !== memory && mayAbsorb(memory, other));
    if (absorbed.length > 0)
      return { type: "merged", memory, absorbed, content: mergedNotes([memory, ...absorbed]) };
  }
}

function mayAbsorb(memory: MemoryRecord, other: MemoryRecord): boolean {
  return (
    memory.kind === other.kind &&
    memory.expiresAt?.getTime() === other.expiresAt?.getTime() &&
    (givenKey(other) === null || givenKey(other) === givenKey(memory)) &&
    !isLessTrusted(memory, other) &&
    !claimsDiffer(memory, other) &&
    !clashOf(memory, other) &&
    saysAllOf(memory.version.text, other.version.text)
  );
}

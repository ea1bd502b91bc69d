import { z } from "zod";
import { requireAgentOr } from "../access/permissions";
import { PRIVATE_STORE, type ReachableStore, reachableStores } from "../access/reachable-stores";
import { dependantsOf } from "../cascades/dependants";
import { reachOf, storesReading } from "../cascades/stores-reading";
import { VAGUE_WARNING } from "../cascades/warnings";
import type { Context } from "../context";
import { commit } from "../fields";
import { evidenceOf, type NewFinding } from "../findings/save-findings";
import { changeMemory } from "../memories/ledger";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { accountForReading } from "../memories/read-memories";
import type { MemoryRecord } from "../memories/record";
import { clearAnchors } from "./clear-anchors";
import { bearsOn, type Drift, driftsOf, verdictsFields, warningAbout } from "./drift";
import { anchorName, listAnchorsInput } from "./list-anchors";
import { loadAnchored } from "./load-anchored";

export const checkInput = listAnchorsInput.extend({
  commit: commit.describe("The commit that was checked"),
  defaultBranch: z.boolean().describe("Only the default branch marks shared memory suspect"),
  ...verdictsFields,
  wholeHistory: z.boolean().optional().describe("`removed` is complete, so what it no longer lists is back"),
  dryRun: z.boolean().optional(),
});
export type CheckInput = z.infer<typeof checkInput>;

export const checkResult = z.object({
  items: z.array(
    z.object({
      id: z.string(),
      text: z.string(),
      store: z.string(),
      anchor: anchorName,
      verdict: z.enum(["changed", "renamed", "deleted"]),
      to: z.string().nullable(),
      outcome: z
        .enum(["suspect", "reported", "settled"])
        .describe("`reported`: it was left as it is. `settled`: a person has already judged this"),
    }),
  ),
  cleared: z.number().describe("How many memories are no longer suspect"),
});
type CheckResult = z.infer<typeof checkResult>;

/** Takes a repository's verdicts on anchors, and marks suspect the memories that rest on what is gone or changed. */
export async function reportCheck(context: Context, input: CheckInput): Promise<CheckResult> {
  requireAgentOr(context, input.dryRun ? "read" : "write");
  return changeMemory(context, async (context, ledger) => {
    const { project } = input;
    const markable = (await reachableStores(context)).filter((store) => mayMark(context, store, input));
    const anchored = await loadAnchored(context, project);
    const drifts = driftsOf(anchored, input);
    const memories = await loadMemoriesInOrder(context.db, [...new Set(drifts.map((one) => one.memoryId))]);
    const stale = memories.flatMap((memory) =>
      drifts
        .filter((drift) => drift.memoryId === memory.id && bearsOn(drift, memory))
        .map((drift) => ({ memory, drift, finding: findingOf(memory, drift, project) })),
    );
    const earlier = await context.db.finding.findMany({
      where: {
        teamId: context.actor.teamId,
        evidence: { in: stale.map(({ finding }) => evidenceOf(finding)) },
      },
    });

    const items: CheckResult["items"] = [];
    for (const { memory, drift, finding } of stale) {
      const status = earlier.find((one) => one.evidence === evidenceOf(finding))?.status;
      const marks = !status && markable.some((store) => store.id === memory.storeId);
      if (marks) ledger.findings.push(finding, ...(await passedOn(context, finding)));
      items.push({
        id: memory.id,
        text: memory.version.text,
        store: memory.store.name ?? PRIVATE_STORE,
        anchor: drift.anchor,
        verdict: drift.verdict,
        to: drift.to ?? null,
        outcome: marks || status === "open" ? "suspect" : status ? "settled" : "reported",
      });
    }
    const served = [...new Set(stale.map(({ memory }) => memory))];
    if (served.length > 0) await accountForReading(context, served, { door: "check", named: { project } });
    const cleared = await clearAnchors(ledger, input, {
      anchored,
      markable,
      current: stale.map((one) => one.finding),
    });
    return { items, cleared };
  });
}

/** A branch is one developer's state of the code, so it speaks only for their own agents' memory. */
function mayMark({ actor }: Context, store: ReachableStore, { dryRun, defaultBranch }: CheckInput): boolean {
  return !dryRun && store.access !== "read" && (defaultBranch || store.agent?.ownerId === actor.ownerId);
}

function findingOf(memory: MemoryRecord, drift: Drift, project: string): NewFinding {
  const { anchor, verdict, to, commit } = drift;
  return {
    memory,
    grounds: { type: "anchor", project, anchor, verdict, to, commit },
    matter: [project, anchor.name, verdict],
    // Each further change to a file is news. Its being gone is not.
    evidence: [verdict === "changed" ? commit : to],
    warning: warningAbout(drift),
  };
}

async function passedOn(context: Context, finding: NewFinding): Promise<NewFinding[]> {
  const source = finding.memory;
  const dependants = await dependantsOf(context, [source]);
  const readers = dependants.length > 0 ? await storesReading(context, source) : [];
  const grounds = { ...finding.grounds, throughId: source.id };
  return dependants.flatMap(({ memory }) => {
    const { mayFlag, mayName } = reachOf(source, memory, readers);
    return mayFlag ? { ...finding, memory, grounds, warning: mayName ? finding.warning : VAGUE_WARNING } : [];
  });
}

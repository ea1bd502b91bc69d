import type { Finding } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import type { Context } from "../context";
import { EngineError } from "../errors";
import { id } from "../fields";
import { archive, withdraw } from "../memories/archive-memory";
import { confirm } from "../memories/confirm-memory";
import { changeMemory, type Ledger } from "../memories/ledger";
import { type MemoryRecord, memoryRecord } from "../memories/record";
import { replace } from "../memories/supersede";
import { openFindings } from "./finding-view";

export const resolveFindingsInput = z.object({
  /** Some findings, or all of a matter's that there were when the person looked. */
  findings: z.union([z.array(id).min(1).max(1_000), z.object({ matter: id, count: z.int() })]),
  /** In a conflict, `confirm` keeps the finding's memory and `keep_counterpart` the other. */
  remedy: z.enum(["confirm", "keep_counterpart", "retire", "dismiss"]),
});
type Input = z.infer<typeof resolveFindingsInput>;

type Loaded = Finding & { memory: MemoryRecord | null; counterpart: MemoryRecord | null };

/** One remedy for any number of findings, all or nothing. */
export async function resolveFindings(
  context: Context,
  { findings: chosen, remedy }: Input,
): Promise<{ resolved: number }> {
  requirePerson(context, "approve");
  return changeMemory(context, async (context, ledger) => {
    const [where, expected] = Array.isArray(chosen)
      ? [{ id: { in: chosen } }, new Set(chosen).size]
      : [{ matter: chosen.matter }, chosen.count];
    const findings = await context.db.finding.findMany({
      where: { ...openFindings(context), ...where },
      include: { memory: { include: memoryRecord }, counterpart: { include: memoryRecord } },
    });
    if (findings.length !== expected)
      throw new EngineError("CONFLICT", "These findings have changed since you looked. Reload them.");

    await context.db.finding.updateMany({
      where: { id: { in: findings.map((finding) => finding.id) } },
      data: { status: remedy === "dismiss" ? "dismissed" : "resolved", closedAt: context.now() },
    });
    for (const finding of findings) await apply(ledger, finding, remedy);
    return { resolved: findings.length };
  });
}

async function apply(ledger: Ledger, finding: Loaded, remedy: Input["remedy"]): Promise<void> {
  const memory = finding.memory && ledger.latest(finding.memory);
  if (memory?.status !== "active") return;
  const isDispute = finding.type === "conflict" || finding.type === "disagreement";
  const other = isDispute && finding.counterpart && ledger.latest(finding.counterpart);

  if (remedy === "dismiss") {
    if (finding.type === "conflict")
      throw new EngineError("BAD_REQUEST", "A conflict cannot be dismissed. Keep one of its two values.");
    ledger.noteAbout(memory, { action: "finding.dismissed" });
  } else if (remedy === "retire") {
    // A suspect's dependants are in the same matter, where the person judges each.
    await (finding.flag && !isDispute ? archive : withdraw)(ledger, memory);
  } else if (other) {
    const [kept, lost] = remedy === "confirm" ? [memory, other] : [other, memory];
    replace(ledger, lost, kept);
    await confirm(ledger, kept);
  } else if (remedy === "confirm") {
    await confirm(ledger, memory);
  } else {
    throw new EngineError("BAD_REQUEST", "Only a conflict has another side to keep. Choose another remedy.");
  }
}

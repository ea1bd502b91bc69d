import { requirePerson } from "../access/permissions";
import type { Context } from "../context";
import { found } from "../errors";
import type { ById } from "../fields";
import { requireDecider } from "../memories/decide-on-memory";
import { changeMemory } from "../memories/ledger";
import { memoryRecord } from "../memories/record";
import { openFindings } from "./browse-findings";

/** Closes a report and leaves its memory as it is. A conflict cannot be dismissed: one side must win. */
export async function dismissFinding(context: Context, { id }: ById): Promise<void> {
  requirePerson(context, "approve");
  await changeMemory(context, async (context, ledger) => {
    const where = { ...openFindings(context), id, type: { not: "conflict" } };
    const finding = await context.db.finding.findFirst({
      where,
      include: { memory: { include: memoryRecord } },
    });
    const memory = found(finding?.memory, "open finding");
    await requireDecider(context, memory.storeId);
    await context.db.finding.update({
      where: { id },
      data: { status: "dismissed", closedAt: context.now() },
    });
    ledger.noteAbout(memory, { action: "finding.dismissed" });
  });
}

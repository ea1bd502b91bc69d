import { z } from "zod";
import { requireAgent } from "../access/permissions";
import type { Context } from "../context";
import { id, scopeFields, sentence } from "../fields";
import { newId } from "../ids";
import { scrub } from "../scrub";
import { VERDICTS } from "../vocabulary";
import { changeMemory } from "./ledger";
import { findReadableMemory } from "./read-memories";
import { isLive } from "./record";

export const reportMemoryInput = z.object({
  id,
  verdict: z.enum(VERDICTS),
  note: sentence.optional().describe("What is wrong with it, for the person who will look"),
  ...scopeFields,
});

export type Report = {
  verdict: string;
  note: string | null;
  agentId: string;
  agentName: string;
  versionId: string;
};

/** `helpful` counts as a use. The other verdicts go to a person, and change nothing that agents are served. */
export async function reportMemory(
  context: Context,
  input: z.infer<typeof reportMemoryInput>,
): Promise<{ message: string }> {
  requireAgent(context);
  return changeMemory(context, async (context, ledger) => {
    const { db, actor } = context;
    const now = context.now();
    const memory = await findReadableMemory(context, input);
    if (memory.status === "pending")
      return {
        message:
          "This still waits for review, so only you are served it. Remember what is right, and the reviewer sees both.",
      };
    if (!isLive(memory, now))
      return { message: "Nothing to do: this memory is not being served to other agents." };

    const event = { action: "memory.reported", detail: { verdict: input.verdict } } as const;
    if (input.verdict === "helpful") {
      ledger.change(memory, { lastUsedAt: now }, event);
      return { message: "Noted. It will fade more slowly." };
    }

    ledger.noteAbout(memory, event);
    const { versionId } = memory;
    const earlier = await db.finding.findMany({
      where: { memoryId: memory.id, type: "reported", status: { not: "resolved" } },
    });
    if (
      !earlier
        .map((one) => one.detail as Report)
        .some((one) => one.agentId === actor.id && one.versionId === versionId)
    ) {
      const detail: Report = {
        verdict: input.verdict,
        note: scrub(input.note),
        agentId: actor.id,
        agentName: actor.name,
        versionId,
      };
      const finding = { id: newId("fnd"), teamId: actor.teamId, memoryId: memory.id, detail, createdAt: now };
      ledger.findings.push({ ...finding, type: "reported", status: "open" });
    }
    return { message: "Reported to a person. If you know what is right, remember that too." };
  });
}

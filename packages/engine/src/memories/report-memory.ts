import { z } from "zod";
import { requireAgent } from "../access/permissions";
import type { Context } from "../context";
import { id, scopeFields, sentence } from "../fields";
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

/** `helpful` counts as a use. The other verdicts go to a person, and change nothing that agents are served. */
export async function reportMemory(
  context: Context,
  input: z.infer<typeof reportMemoryInput>,
): Promise<{ message: string }> {
  requireAgent(context);
  return changeMemory(context, async (context, ledger) => {
    const { actor } = context;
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
    const { verdict } = input;
    ledger.findings.push({
      memory,
      grounds: {
        type: "reported",
        verdict,
        note: scrub(input.note),
        agentId: actor.id,
        agentName: actor.name,
      },
      matter: [memory.id],
      evidence: [actor.id, memory.versionId, memory.approvedAt],
    });
    return { message: "Reported to a person. If you know what is right, remember that too." };
  });
}

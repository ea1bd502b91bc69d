import { z } from "zod";
import { defineTool } from "../define-tool";
import { withIds } from "../prompt-text";
import { reading } from "./reading";

export const brief = defineTool({
  name: "brief",
  title: "Get the brief",
  description: `Get what you should know before you start: who the user is, the rules, unfinished work to resume (even from another tool), the recent daily log, an index of memories, and the memories that bear on your task.
Call it once at the start of a task and again after your context was compacted, unless a <memwarden-memory> brief is already in your context.
Index lines are clipped: read one in full with open_memory. For a specific question use recall.`,
  annotations: { readOnlyHint: true },
  input: z.object({ task: z.string().optional().describe("What you are about to do"), ...reading }),
  async run({ task, files, max_tokens, time_zone, session_id }, { client, scope, options }) {
    // Naming the day's session would hide newer work that a tool's hooks have recorded.
    const answer = await client.brief(
      { ...scope, task, files, maxTokens: max_tokens, timeZone: time_zone, sessionId: session_id },
      options,
    );
    const forTask = answer.items.filter((item) => item.section === "task");
    return { text: withIds(answer.text, forTask) || "Nothing is in memory here yet.", data: answer };
  },
});

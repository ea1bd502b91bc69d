import { z } from "zod";
import { defineTool } from "../define-tool";
import { oneLine } from "../prompt-text";

export const reportMemory = defineTool({
  name: "report_memory",
  title: "Report on a memory",
  description: `Say how a memory that you were served turned out: helpful if it changed what you did for the better, wrong if it was never true, outdated if it no longer holds.
Use it as soon as the code or the user contradicts a memory, and say in the note what you found. Do not report a memory merely because you read it.
A report does not correct the memory: if you know the truth, also save that with remember.`,
  annotations: { readOnlyHint: false },
  input: z.object({
    id: z.string().trim().describe("A memory's id, from recall, brief or open_memory"),
    verdict: z.enum(["helpful", "wrong", "outdated"]),
    note: z.string().optional().describe("What you found, and where"),
  }),
  async run({ id, ...report }, { client, scope, options }) {
    const answer = await client.reportMemory(id, { ...scope, ...report }, options);
    return { text: oneLine(answer.message), data: answer };
  },
});

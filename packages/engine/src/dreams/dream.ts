import { z } from "zod";
import { requirePerson } from "../access/permissions";
import type { Context } from "../context";
import { type dreamSchema, dreamView, findDream, loadChangeViews } from "./dream-view";
import { runDream } from "./run-dream";

export { dreamSchema } from "./dream-view";

export const dreamInput = z.object({
  maxSeconds: z.number().positive().max(3_600).optional().describe("The server's setting by default"),
  maxTokens: z.int().min(0).optional().describe("For the language model; the server's setting by default"),
});

export async function dream(
  context: Context,
  input: z.infer<typeof dreamInput>,
): Promise<z.infer<typeof dreamSchema>> {
  requirePerson(context, "dream");
  const id = await runDream(context, input);
  const changes = await loadChangeViews(context, { where: { changesetId: id } });
  return { ...dreamView(await findDream(context, id), context.now()), changes };
}

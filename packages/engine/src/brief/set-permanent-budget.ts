import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { recordEvent } from "../audit/record-event";
import { type Context, transact } from "../context";

export const permanentBudgetInput = z.object({ tokens: z.int().min(100).max(50_000) });

export async function setPermanentBudget(
  context: Context,
  { tokens }: z.infer<typeof permanentBudgetInput>,
): Promise<void> {
  requirePerson(context, "configure");
  await transact(context, async (context) => {
    await context.db.team.update({ where: { id: context.actor.teamId }, data: { permanentTokens: tokens } });
    await recordEvent(context, { action: "team.budget_set", detail: { tokens } });
  });
}

import { z } from "zod";
import type { Context } from "../context";
import { EngineError } from "../errors";
import { id } from "../fields";
import { findMembership } from "../people/person-actor";
import { configureStore } from "./configure-store";

export const setReviewerInput = z.object({ storeId: id, userId: id, reviews: z.boolean() });

export function setReviewer(
  context: Context,
  { storeId, userId, reviews }: z.infer<typeof setReviewerInput>,
): Promise<void> {
  return configureStore(context, storeId, async (context) => {
    const { teamId, role, user } = await findMembership(context, userId);
    if (reviews && role === "viewer")
      throw new EngineError("CONFLICT", "A viewer cannot review. Make them a member first.");
    if (reviews)
      await context.db.storeReviewer.createMany({
        data: [{ storeId, teamId, userId }],
        skipDuplicates: true,
      });
    else await context.db.storeReviewer.deleteMany({ where: { storeId, userId } });
    return {
      action: reviews ? "reviewer.named" : "reviewer.removed",
      concernsId: userId,
      detail: { person: user.name },
    };
  });
}

import { requirePerson } from "../access/permissions";
import type { Context } from "../context";
import type { ById } from "../fields";
import { findVisibleSession } from "../sessions/session-view";

/** Brings a failed summary's next try forward to now. With no model configured any more, it clears the failure. */
export async function retryRewrite(context: Context, { id }: ById): Promise<void> {
  requirePerson(context, "write");
  await findVisibleSession(context, id);
  await context.db.session.updateMany({
    where: { id, rewriteError: { not: null } },
    data: context.model
      ? { rewriteDueAt: context.now() }
      : { rewriteDueAt: null, rewriteError: null, rewriteFailures: 0 },
  });
}

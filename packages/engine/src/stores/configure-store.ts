import type { Store } from "@memwarden/db";
import { requirePerson } from "../access/permissions";
import { type AuditEntry, recordEvent } from "../audit/record-event";
import { type Context, type PersonContext, transact } from "../context";
import { found } from "../errors";

/** The frame of a lead's change to a shared store. `change` answers what the audit log should say. */
export async function configureStore(
  context: Context,
  id: string,
  change: (context: PersonContext, store: Store) => Promise<Omit<AuditEntry, "target">>,
): Promise<void> {
  requirePerson(context, "configure");
  await transact(context, async (context) => {
    const where = { id, teamId: context.actor.teamId, agentId: null };
    const store = found(await context.db.store.findFirst({ where }), "shared store");
    const entry = await change(context, store);
    await recordEvent(context, {
      ...entry,
      target: { type: "store", id },
      detail: { name: store.name, ...entry.detail },
    });
  });
}

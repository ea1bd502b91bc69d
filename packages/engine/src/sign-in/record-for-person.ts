import type { User } from "@memwarden/db";
import { recordEvent } from "../audit/record-event";
import { asCaretaker, type System } from "../context";
import type { AuditAction } from "../vocabulary";

/** An account belongs to no one team, so a change to it is logged in each of the person's. */
export async function recordForPerson(
  system: System,
  { id, name }: User,
  action: AuditAction,
  trigger: string,
): Promise<void> {
  for (const { teamId } of await system.db.membership.findMany({ where: { userId: id } })) {
    await recordEvent(asCaretaker(system, teamId, trigger), {
      action,
      target: { type: "member", id },
      concernsId: id,
      detail: { name },
    });
  }
}

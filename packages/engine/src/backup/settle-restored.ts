import { recordEvent } from "../audit/record-event";
import { asCaretaker, type System } from "../context";
import { type ErasureRecord, reapplyErasures } from "../erasure/reapply";
import { replaceTeamKeys, resealTeamKeys } from "../sensitive/server-secret";

export interface RestoredBackup {
  madeAt: string;
  /** The secret that opens it. With null, all that it encrypted is given up. By default, the system's. */
  secret?: string | null;
  /** All that are known. Those of other teams, and those that it has, are passed over. */
  erasures: ErasureRecord[];
}

/**
 * The last step of a restore, in its transaction: brings the data under the system's secret, and erases again.
 * Answers with the number of erasures that it made.
 */
export async function settleRestored(
  system: System,
  { madeAt, secret = system.secret, erasures }: RestoredBackup,
): Promise<number> {
  if (secret === null) await replaceTeamKeys(system);
  else if (secret !== system.secret) await resealTeamKeys({ ...system, secret }, system.secret);

  const teams = await system.db.team.findMany({ select: { id: true } });
  for (const { id } of teams)
    await recordEvent(asCaretaker(system, id, "cli"), { action: "backup.restored", detail: { madeAt } });
  return reapplyErasures(system, erasures);
}

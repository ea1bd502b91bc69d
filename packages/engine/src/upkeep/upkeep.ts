import { asCaretaker, type System } from "../context";
import { recheckIndexes } from "../files/index-finding";
import { LOOKS } from "../findings/look-for-findings";
import { runPins } from "../pins/run-pins";
import { archiveFaded } from "./archive-faded";
import { isStopping } from "./as-job";
import { endIdleSessions } from "./end-idle-sessions";
import { expireDue } from "./expire";
import { pruneTraces } from "./prune-traces";
import { repairIndex } from "./repair-index";
import { applyRetention } from "./retention";

const STEPS = {
  expired: expireDue,
  archived: archiveFaded,
  ...LOOKS,
  sessionsEnded: endIdleSessions,
  turnsDeleted: applyRetention,
  tracesPruned: pruneTraces,
  reindexed: repairIndex,
  pinsBroken: runPins,
  indexesFitting: recheckIndexes,
};

/** How many things each step did. */
export type UpkeepReport = Record<string, number>;

/** Each step goes by the state that it finds, so one run catches up on any downtime. A failed step holds up no other. */
export async function keepUp(system: System, teamId: string): Promise<UpkeepReport> {
  const context = asCaretaker(system, teamId, "upkeep");
  const report: UpkeepReport = {};
  const failures: unknown[] = [];
  for (const [name, step] of Object.entries(STEPS)) {
    report[name] = await step(context).catch((error: unknown) => {
      if (isStopping(error)) throw error;
      failures.push(error);
      return 0;
    });
  }
  if (failures.length > 0) throw failures[0];
  return report;
}

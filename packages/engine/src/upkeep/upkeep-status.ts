import { requirePerson } from "../access/permissions";
import type { Context } from "../context";
import { dreamSettings } from "../dreams/settings";
import type { UpkeepReport } from "./upkeep";

export interface UpkeepStatus {
  upkeep: { lastRunAt: Date | null; dueAt: Date | null; report: UpkeepReport | null; error: string | null };
  dream: { dueAt: Date | null; error: string | null; hasModel: boolean };
  turnDays: number;
  traceDays: number;
  instructions: { storeId: string; text: string }[];
}

export async function upkeepStatus(context: Context): Promise<UpkeepStatus> {
  requirePerson(context, "dream");
  const { jobs, turnDays, traceDays, stores } = await context.db.team.findUniqueOrThrow({
    where: { id: context.actor.teamId },
    select: {
      jobs: true,
      turnDays: true,
      traceDays: true,
      stores: { where: { dreamInstructions: { not: "" } } },
    },
  });
  const upkeep = jobs.find((job) => job.name === "upkeep");
  const dream = dreamSettings(context).hour === null ? undefined : jobs.find((job) => job.name === "dream");
  return {
    upkeep: {
      lastRunAt: upkeep?.lastRunAt ?? null,
      dueAt: upkeep?.dueAt ?? null,
      report: (upkeep?.report ?? null) as UpkeepReport | null,
      error: upkeep?.error ?? null,
    },
    dream: {
      dueAt: dream?.dueAt ?? null,
      error: dream?.error ?? null,
      hasModel: context.model !== undefined,
    },
    turnDays,
    traceDays,
    instructions: stores.map(({ id, dreamInstructions }) => ({ storeId: id, text: dreamInstructions })),
  };
}

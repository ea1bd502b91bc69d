import type { Job } from "@memwarden/db";
import { log } from "@memwarden/log";
import { asCaretaker, type System } from "../context";
import { runDream } from "../dreams/run-dream";
import { dreamSettings } from "../dreams/settings";
import { EngineError } from "../errors";
import { asJob, isStopping } from "./as-job";
import { keepUp } from "./upkeep";

const HOUR_MS = 3_600_000;
/** A claimed job comes due again after this, in case its server dies. Renewed while it runs. */
const LEASE_MS = 10 * 60_000;

interface Schedule {
  /** Null while it is turned off. */
  next(system: System): Date | null;
  run(system: System, teamId: string): Promise<object>;
}

const JOBS: Record<string, Schedule> = {
  upkeep: { next: ({ now }) => new Date(now().getTime() + HOUR_MS), run: keepUp },
  dream: {
    next: nextNight,
    run: async (system, teamId) => ({
      id: await runDream(asCaretaker(system, teamId, "dream"), { isNightly: true }),
    }),
  },
};

function nextNight(system: System): Date | null {
  const { hour } = dreamSettings(system);
  if (hour === null) return null;
  const night = new Date(system.now());
  night.setHours(hour, 0, 0, 0);
  if (night <= system.now()) night.setDate(night.getDate() + 1);
  return night;
}

/** Runs every team's due jobs. Any number of servers may call it: each job goes to one. */
export async function runDueJobs(system: System): Promise<void> {
  for (const [name, schedule] of Object.entries(JOBS)) {
    const first = schedule.next(system);
    if (!first) continue;
    // A demo stays as it was told, unless somebody acts in it.
    await system.db.$executeRaw`
      INSERT INTO job ("teamId", name, "dueAt") SELECT id, ${name}, ${first} FROM team
      WHERE NOT "isDemo" AND NOT EXISTS (SELECT FROM job WHERE "teamId" = team.id AND name = ${name})
      ON CONFLICT DO NOTHING`;
    for (let job = await claim(system, name); job; job = await claim(system, name))
      await run(system, job, schedule);
  }
}

async function claim({ db, now }: System, name: string): Promise<Job | undefined> {
  const [job] = await db.$queryRaw<Job[]>`
    UPDATE job SET "dueAt" = ${new Date(now().getTime() + LEASE_MS)} WHERE name = ${name} AND "teamId" = (
      SELECT "teamId" FROM job WHERE name = ${name} AND "dueAt" <= ${now()} ORDER BY "dueAt" LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING *`;
  return job;
}

async function run(system: System, { teamId, name }: Job, schedule: Schedule): Promise<void> {
  const { db, now } = system;
  const where = { teamId, name };
  const renew = (): Promise<unknown> =>
    db.job
      .updateMany({ where, data: { dueAt: new Date(now().getTime() + LEASE_MS) } })
      .catch((err: unknown) => log.warn({ job: name, teamId, err }, "lease not renewed"));
  const renewal = setInterval(renew, LEASE_MS / 3).unref();
  try {
    const report = await asJob(system, { job: name, teamId }, () => schedule.run(system, teamId));
    await db.job.updateMany({
      where,
      data: { report, error: null, lastRunAt: now(), dueAt: schedule.next(system) ?? undefined },
    });
  } catch (error) {
    if (isStopping(error)) {
      // Another server, or the next start, takes it up at once.
      await db.job.updateMany({ where, data: { dueAt: now() } });
      throw error;
    }
    // It is tried again when the lease runs out.
    const message =
      error instanceof EngineError ? error.message : "It failed. The server's log has the cause.";
    await db.job.updateMany({ where, data: { error: message } });
  } finally {
    clearInterval(renewal);
  }
}

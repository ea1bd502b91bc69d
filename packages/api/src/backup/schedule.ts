import { backupDirOf, isDailyBackupDue, makeDailyBackup } from "@memwarden/db";
import { asJob } from "@memwarden/engine";
import { log } from "@memwarden/log";
import type { Services } from "../services/services";
import { placeOf } from "../services/settings";
import { ErasureLog } from "./erasure-log";

const POLL_MS = { erasures: 60_000, daily: 300_000 };

/** Keeps the erasure log, and makes the daily backup of an embedded database. */
export async function scheduleBackups(services: Services): Promise<void> {
  const { system, background, settings } = services;
  const erasures = new ErasureLog(backupDirOf(placeOf(settings)));
  // The erasure has been made, and the database has its record. The next try copies it.
  system.logErasures = () =>
    erasures.catchUp(system.db).catch((err: unknown) => log.warn({ err }, "cannot write the erasure log"));
  await system.logErasures();
  background.repeat("erasure log", POLL_MS.erasures, system.logErasures);
  background.repeat("backup", POLL_MS.daily, () => backUpIfDue(services));
}

export async function backUpIfDue({ system, background, settings }: Services): Promise<void> {
  const [place, keep, now] = [placeOf(settings), settings.MEMWARDEN_BACKUP_DAYS, system.now()];
  if ("url" in place || keep === 0 || !(await isDailyBackupDue(place, now))) return;
  // Backups of an empty database must not push out those of one that was lost.
  if ((await system.db.team.count()) === 0) return;
  await asJob(system, { job: "backup" }, () =>
    makeDailyBackup(place, { keep, now, signal: background.signal }),
  );
}

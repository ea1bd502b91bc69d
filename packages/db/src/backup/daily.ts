import { backupDirOf, type Place } from "../place";
import { backUp } from "./back-up";
import { backupPath, DAY_MS, listBackups, pruneBackups } from "./folder";
import type { Pace } from "./write-backup";

/** The files' names are the only record, so it holds across restarts. One dated ahead does not count. */
export async function isDailyBackupDue(place: Place, now: Date): Promise<boolean> {
  const folder = backupDirOf(place);
  const [from, to] = [
    backupPath(folder, "daily", new Date(now.getTime() - DAY_MS)),
    backupPath(folder, "daily", now),
  ];
  return !(await listBackups(folder, "daily")).some((made) => from < made && made <= to);
}

/** The oldest go only once the new one is whole. */
export async function makeDailyBackup(
  place: Place,
  { keep, now, ...pace }: { keep: number; now: Date } & Pace,
): Promise<void> {
  const folder = backupDirOf(place);
  await backUp(place, backupPath(folder, "daily", now), pace);
  await pruneBackups(folder, "daily", keep);
}

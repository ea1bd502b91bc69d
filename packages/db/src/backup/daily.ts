import { backupDirOf, type Place } from "../place";
import { backUpApart } from "./back-up-apart";
import { backupPath, DAY_MS, listBackups, pruneBackups } from "./folder";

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
  place: Place & { dataDir: string },
  { keep, now, signal }: { keep: number; now: Date; signal?: AbortSignal },
): Promise<void> {
  const folder = backupDirOf(place);
  await backUpApart(place.dataDir, backupPath(folder, "daily", now), signal);
  await pruneBackups(folder, "daily", keep);
}

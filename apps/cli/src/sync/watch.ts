import { describeFailure, EXIT } from "../terminal/failure";
import type { Show } from "../terminal/report";
import { pause, stopSignal } from "../terminal/stop-signal";
import { ownerOf, type Target } from "./claim-folder";
import { describe } from "./describe";
import type { Change } from "./run";
import { fingerprint } from "./scan";
import type { Owner } from "./state";
import { syncOnce } from "./sync-once";

/** Looking is the same on every system, and unlike `fs.watch` it outlives the folder and misses nothing. */
const LOOK_MS = 300;
/** A folder that never comes to rest is synced anyway. */
const OVERDUE_MS = 10_000;
/** Removals this close together count as one deletion. */
const LATELY_MS = 10_000;

/** Syncs when the folder has changed and come to rest, and every `interval` seconds. */
export async function watch(
  target: Target,
  options: { interval: number; retry?: boolean },
  show: Show,
): Promise<void> {
  const signal = stopSignal();
  const report = reporter(target.dir, show);
  let owner: Owner | undefined;
  let { retry } = options;
  let [synced, last] = ["", fingerprint(target.dir)];
  let dueAt = Date.now();
  let removals: number[] = [];
  let lookMs = LOOK_MS;

  do {
    const [before, lookedAt] = [last, Date.now()];
    last = fingerprint(target.dir);
    // A large folder is looked at less often.
    lookMs = Math.max(LOOK_MS, 20 * (Date.now() - lookedAt));
    const isDue = last === before ? last !== synced || Date.now() >= dueAt : Date.now() >= dueAt + OVERDUE_MS;
    if (!isDue) continue;

    if (Date.now() - (removals.at(-1) ?? 0) > LATELY_MS) removals = [];
    try {
      owner ??= await ownerOf(target, signal);
      const changes = await syncOnce(target, owner, { signal, retry, lately: removals.length });
      removals.push(...changes.filter(({ action }) => action === "removed").map(() => Date.now()));
      retry = false;
      report.changes(changes);
    } catch (error) {
      if (signal.aborted) return;
      const { exitCode, ...failure } = describeFailure(error);
      if (exitCode !== EXIT.unavailable && exitCode !== EXIT.failed) throw error;
      report.failure(failure);
    }
    synced = last;
    dueAt = Date.now() + options.interval * 1000;
  } while (await pause(lookMs, signal));
}

interface Reporter {
  changes(changes: Change[]): void;
  failure(json: { code: string; message: string }): void;
}

/** Says each thing once: a held file and an absent server are the same on every round. */
function reporter(dir: string, show: Show): Reporter {
  let standing: Set<string> | undefined;
  let failing: string | undefined;
  return {
    changes(changes) {
      const news = changes.filter((change) => !standing?.has(JSON.stringify(change)));
      const note = standing ? failing && "Syncing again." : `Watching ${dir}. Ctrl-C stops.`;
      if (news.length > 0 || note) show({ ...describe(dir, news), note, exitCode: 0, isEvent: true });
      const lasting = changes.filter(({ action }) => action === "held" || action === "failed");
      standing = new Set(lasting.map((change) => JSON.stringify(change)));
      failing = undefined;
    },
    failure(json) {
      if (json.code !== failing)
        show({ json, lines: [], note: `${json.message} Still trying.`, isEvent: true });
      failing = json.code;
    },
  };
}

import type { FileEntry } from "@memwarden/client";
import { foldersOf } from "../folders/names";
import { planDeletions } from "./plan-deletions";
import type { LocalFile, Scan } from "./scan";
import type { Tracked } from "./state";

/** The three sides: the folder, the server, and what they were when they last met. */
export interface Sides extends Scan {
  remote: Map<string, FileEntry>;
  /** Proposed rules and profile entries, which the server does not serve yet. */
  waiting: Set<string>;
  tracked: Map<string, Tracked>;
  withdrawn: Set<string>;
  /** The memories of the private store, and how many a watch has just removed. */
  privateIds: Set<string>;
  lately: number;
}

export type Step = { path: string } & (
  | { type: "send"; to: string; base: string | null }
  | { type: "move"; from: string }
  | { type: "remove"; base: string }
  /** With `keep`, a copy of the local text stays unless the server's holds all of it. */
  | { type: "fetch"; keep: boolean; restores?: string }
  /** The server no longer has it. With `isWithdrawn`, it has not merely moved. */
  | { type: "drop"; keep: boolean; isWithdrawn: boolean }
  | { type: "hold"; outcome: string; reason: string }
  | { type: "forget" }
);

const READ_ONLY = "Your agent may only read this. Delete your copy to get the server's again.";
const EMPTY = "An empty file is not sent. To remove a memory, delete its file.";
/** There, such a name is refused, or means a device, a hidden stream or another file. */
const NOT_ON_WINDOWS = /[<>:"|?*]|[. ](?:\/|$)|(?:^|\/)(?:con|prn|aux|nul|com\d|lpt\d) *(?:[./]|$)/i;

/** What to do about each path. Files that are in step get no step. */
export function plan(sides: Sides): Step[] {
  const { files, blocked, remote, tracked } = sides;
  const pathOf = new Map([...remote.values()].map(({ memoryId, path }) => [memoryId, path]));
  const steps: Step[] = [];
  const deleted: string[] = [];

  for (const path of [
    ...new Set([...files.keys(), ...remote.keys(), ...tracked.keys(), ...blocked.keys()]),
  ].sort()) {
    const [local, theirs, known] = [files.get(path), remote.get(path), tracked.get(path)];
    const obstacle = obstacleAt(sides, path);
    if (obstacle) steps.push({ type: "hold", path, outcome: "skipped", reason: obstacle });
    else if (local) {
      const movedTo = known?.memoryId ? pathOf.get(known.memoryId) : undefined;
      steps.push(...planFile(sides, path, local, movedTo));
    } else if (!theirs) steps.push({ type: "forget", path });
    // Deleting an index, an edit that was turned away, or a file that has changed since, asks for the server's.
    else if (known?.etag !== theirs.etag || known.sent?.turnedAway || theirs.status === "generated") {
      steps.push({ type: "fetch", path, keep: false });
    } else deleted.push(path);
  }
  return planDeletions(sides, deleted, steps);
}

function planFile(sides: Sides, path: string, local: LocalFile, movedTo: string | undefined): Step[] {
  const [theirs, known] = [sides.remote.get(path), sides.tracked.get(path)];
  const isAsFetched = local.digest === known?.digest;
  const sent = !isAsFetched && local.digest === known?.sent?.digest ? known.sent : undefined;
  const isBlank = local.text.trim() === "";
  const isEdited = !isAsFetched && !sent && !isBlank;
  const keep = !isBlank && (!isAsFetched || known?.isOwn === true);
  const base = known?.etag ?? null;
  const hold = (outcome: string, reason: string): Step[] => [{ type: "hold", path, outcome, reason }];

  const wasRejected = sent?.turnedAway?.outcome === "pending" && !sides.waiting.has(path);
  if (sent?.turnedAway && !wasRejected && sent.turnedAway.etag === (theirs?.etag ?? null)) {
    return hold(sent.turnedAway.outcome, sent.turnedAway.reason);
  }
  if (isEdited && (theirs || movedTo || !base)) {
    if (!base && sides.withdrawn.has(local.digest)) {
      return theirs ? [{ type: "fetch", path, keep }] : [{ type: "drop", path, keep, isWithdrawn: true }];
    }
    if (theirs?.writable === false) return hold("refused", READ_ONLY);
    return [{ type: "send", path, to: movedTo ?? path, base }];
  }
  if (!theirs) return isBlank && !base ? [] : [{ type: "drop", path, keep, isWithdrawn: !movedTo }];
  if (theirs.etag !== base || sent || (isBlank && theirs.status === "generated"))
    return [{ type: "fetch", path, keep }];
  return isBlank ? hold("skipped", EMPTY) : [];
}

function obstacleAt({ blocked, files }: Sides, path: string): string | undefined {
  if (!isSafe(path)) return "This name cannot be used inside the folder.";
  const folders = foldersOf(path);
  if (folders.some((folder) => files.has(folder))) return "A file has the name of its folder.";
  return [path, ...folders].map((part) => blocked.get(part)).find(Boolean);
}

/** The server's names are outside input. One that a scan would pass over would read as deleted. */
export function isSafe(path: string, platform = process.platform): boolean {
  if (platform === "win32" && NOT_ON_WINDOWS.test(path)) return false;
  return path
    .split("/")
    .every((part) => /^[^.\\:\p{Cc}][^\\\p{Cc}]*$/u.test(part) && part !== "node_modules");
}

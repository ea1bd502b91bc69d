import type { Removal } from "@memwarden/client";
import { isManifest, MANIFEST_PATHSPECS, parseManifest } from "@memwarden/formats/manifests/index";
import { readBlobs } from "../../project/git";
import type { Based } from "../history/baselines";
import { changesMatching, type Version } from "../history/changes";
import type { History } from "../history/history";
import { INTACT, type Verdicts } from "./verdict";

/** Bounds the work in a repository where a bot has bumped versions for years. */
const MAX_VERSIONS = 5_000;
/** What the server takes. */
const MAX_REMOVALS = 5_000;
const MAX_NAME_LENGTH = 1_000;

type Listing = Pick<Removal, "type" | "name">;

interface Listings {
  verdicts: Verdicts;
  removed: Removal[];
  /** No limit cut `removed` short. */
  isComplete: boolean;
}

/** Judges scripts and dependencies, and finds all that a manifest once listed and none lists now, newest first. */
export function judgeListings(history: History, anchors: Based[]): Listings {
  const { root, head, tree, graph } = history;
  const current = [...tree].flatMap(([path, { id }]) => (isManifest(path) ? { path, blob: id } : []));
  const past = changesMatching(root, head, MANIFEST_PATHSPECS)
    .flatMap(({ commit, before }) => (before && isManifest(before.path) ? { ...before, commit } : []))
    .slice(0, MAX_VERSIONS);
  const texts = readBlobs(
    root,
    [...current, ...past].map(({ blob }) => blob),
  );
  const listingsOf = ({ path, blob }: Version): Listing[] | undefined =>
    listingsIn(path, texts.get(blob) ?? "");

  const listed = new Set(current.flatMap((version) => listingsOf(version) ?? []).map(keyOf));
  // A syntax error must not pass for the removal of all that a manifest lists.
  const damaged = current.flatMap((version) => (listingsOf(version) ? [] : (texts.get(version.blob) ?? "")));
  const removed = new Map<string, Removal>();
  for (const version of past) {
    for (const listing of listingsOf(version) ?? []) {
      const key = keyOf(listing);
      if (listed.has(key) || removed.has(key) || damaged.some((text) => text.includes(listing.name)))
        continue;
      removed.set(key, { ...listing, path: version.path, commit: version.commit });
    }
  }

  const verdicts: Verdicts = new Map(
    anchors.map((anchor) => {
      if (listed.has(keyOf(anchor))) return [anchor, INTACT];
      const removal = removed.get(keyOf(anchor));
      const counts = removal && (anchor.given || graph.after(anchor.baseline, [removal]).length > 0);
      return [anchor, counts ? { verdict: "deleted", commit: removal.commit } : undefined];
    }),
  );
  const isComplete = past.length < MAX_VERSIONS && removed.size <= MAX_REMOVALS;
  return { verdicts, removed: [...removed.values()].slice(0, MAX_REMOVALS), isComplete };
}

function listingsIn(path: string, text: string): Listing[] | undefined {
  const manifest = parseManifest(path, text);
  if (!manifest) return undefined;
  return [
    ...manifest.dependencies.map((name): Listing => ({ type: "dependency", name })),
    ...manifest.scripts.map((name): Listing => ({ type: "script", name })),
  ].filter(({ name }) => name.trim() && name.length <= MAX_NAME_LENGTH);
}

function keyOf({ type, name }: { type: string; name: string }): string {
  return `${type} ${name}`;
}

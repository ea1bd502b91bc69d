import type { Anchor } from "@memwarden/client";
import { findObjects } from "../../project/git";
import type { Commit, Graph } from "./graph";

/** An anchor, with the state of the repository that its memory describes. */
export interface Based extends Anchor {
  /** Undefined for a memory older than the first commit here. */
  baseline: Commit | undefined;
  /** The writer's commit is not in this history: it was squashed or rebased, or is on another branch. */
  isFromElsewhere: boolean;
  /** A shallow clone lacks the true baseline. What it shows to have happened did, but more may have. */
  isCutOff: boolean;
}

const COMMIT_ID = /^[\da-f]{7,64}$/i;

export function withBaselines(root: string, graph: Graph, anchors: Anchor[]): Based[] {
  const ids = anchors.map(({ commit }) => (commit && COMMIT_ID.test(commit) ? commit : null));
  const known = findObjects(
    root,
    ids.filter((id) => id !== null),
  );
  return anchors.map((anchor, index) => {
    const commit = ids[index] ?? null;
    const own = commit ? graph.find(known.get(commit)?.id) : undefined;
    const baseline = own ?? graph.at(new Date(anchor.since));
    const isFromElsewhere = commit !== null && !own;
    return {
      ...anchor,
      commit,
      baseline,
      isFromElsewhere,
      isCutOff: graph.isShallow && (isFromElsewhere || !baseline),
    };
  });
}

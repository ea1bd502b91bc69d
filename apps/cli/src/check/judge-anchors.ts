import type { Anchor, AnchorVerdict, Removal } from "@memwarden/client";
import { withBaselines } from "./history/baselines";
import { Graph } from "./history/graph";
import { History } from "./history/history";
import { judgeDefinitions } from "./judges/definitions";
import { judgeFiles } from "./judges/files";
import { judgeListings } from "./judges/listings";
import { judgeSymbols } from "./judges/symbols";
import { sortAnchors } from "./sort-anchors";

export interface Judgement {
  verdicts: AnchorVerdict[];
  removed: Removal[];
  /** Whether `removed` is all there is. */
  wholeHistory: boolean;
  isShallow: boolean;
  /** How many anchors were left unjudged for want of history. */
  cutOff: number;
}

/** Judges anchors against a commit. However many there are, git is called only a few times for each type. */
export function judgeAnchors(root: string, head: string, listed: Anchor[]): Judgement {
  const graph = new Graph(root, head);
  const anchors = withBaselines(root, graph, listed);
  const history = new History(root, head, graph, anchors);

  const { files, definitions, symbols, listings } = sortAnchors(history, anchors);
  const { verdicts: ofListings, removed, isComplete } = judgeListings(history, listings);
  const judged = [
    judgeSymbols(history, symbols),
    judgeFiles(history, files),
    judgeDefinitions(history, definitions),
    ofListings,
  ];

  const verdicts: AnchorVerdict[] = [];
  let cutOff = 0;
  for (const anchor of anchors) {
    const verdict = judged.map((some) => some.get(anchor)).find(Boolean);
    if (verdict) verdicts.push({ id: anchor.id, ...verdict });
    else if (anchor.isCutOff) cutOff++;
  }
  const { isShallow } = graph;
  return { verdicts, removed, wholeHistory: isComplete && !isShallow, isShallow, cutOff };
}

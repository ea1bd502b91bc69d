import type { BudgetedBlock } from "../prompt/budget";
import { type Candidate, promptLines } from "./candidate";
import type { RecallInput } from "./request";
import type { Tracer } from "./tracer";

/** Fills the block with the best that fit, and answers with those. */
export function cut(
  ranked: Candidate[],
  input: RecallInput,
  block: BudgetedBlock,
  tracer: Tracer,
): Candidate[] {
  const known = new Set<string | undefined>(input.exclude);
  // What the model already has keeps its place, so asking again does not dig up ever weaker matches.
  const best = tracer.sift(ranked, ({ score }, kept) => {
    if (input.minScore && score < input.minScore) return "below_min_score";
    return kept.length === input.limit && "outranked";
  });
  const served = tracer.sift(best, (candidate) => {
    if (known.has(candidate.id) || known.has(candidate.versionId)) return "already_in_context";
    const lines = promptLines(candidate);
    return !(candidate === ranked[0] ? block.addClipped(lines) : block.add(lines)) && "over_budget";
  });
  tracer.endStage("cut", served.length);
  return served;
}

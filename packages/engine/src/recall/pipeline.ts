import { termsOf } from "@memwarden/language/text/terms";
import type { AgentContext } from "../context";
import { loadRules } from "../rules/load-rules";
import { scrub } from "../scrub";
import type { Explanation } from "../traces/record-trace";
import type { DropReason } from "../vocabulary";
import type { Candidate } from "./candidate";
import { isRedundant, withDisagreementsFlagged } from "./diversify";
import { whyUnfit } from "./filter";
import { gather, type Reach } from "./gather";
import type { Search } from "./request";
import { isRelevant, scored } from "./score";
import { withSuccessors, withSuspectsLast } from "./suspects";
import type { Tracer } from "./tracer";

const EXPLAINED_TERMS = 32;

/** The one recall pipeline, up to the cut, which depends on what the answer is for. */
export async function rank(
  context: AgentContext,
  search: Search,
  reach: Reach,
  tracer: Tracer,
): Promise<{ ranked: Candidate[]; explanation: Explanation }> {
  const now = context.now();
  const terms = [...new Set(termsOf(scrub(search.query)))];
  tracer.endStage("understand", terms.length);

  const { candidates, weighing } = await gather(context, search, terms, reach);
  tracer.endStage("gather", candidates.length);

  const hasRule = candidates.some((one) => one.source === "memory" && one.memory.layer === "permanent");
  const setAside = hasRule && !search.asOf ? (await loadRules(context, reach, search.files)).setAside : [];
  const whyNot = (candidate: Candidate): DropReason | undefined =>
    whyUnfit(candidate, now, search.asOf) ?? setAside.find(({ rule }) => rule.id === candidate.id)?.reason;
  const fit = candidates.filter((candidate) => !whyNot(candidate));
  tracer.endStage("filter", fit.length);

  // The unfit are scored too, so that the trace shows how near they came.
  const best = Math.max(...(fit.length > 0 ? fit : candidates).map((candidate) => candidate.bm25));
  const matches = tracer.sift(
    candidates
      .map((candidate) => scored(candidate, best, now))
      .sort((first, second) => second.score - first.score),
    (candidate) => whyNot(candidate) ?? (!isRelevant(candidate, best, terms) && "barely_related"),
  );
  const relevant = withSuspectsLast(await withSuccessors(context, matches, { search, reach }));
  tracer.endStage("score", relevant.length);

  const ranked = withDisagreementsFlagged(
    tracer.sift(relevant, (candidate, better) => isRedundant(candidate, better) && "redundant"),
  );
  tracer.endStage("diversify", ranked.length);

  const unknown = terms.filter((term) => !weighing.terms.some((one) => one.term === term));
  const explained = [
    ...weighing.terms.map(({ term, entries, weight }) => ({ term, entries, weight })),
    ...unknown.map((term) => ({ term, entries: 0, weight: 0 })),
  ];
  const explanation = {
    stages: tracer.stages,
    terms: explained.slice(0, EXPLAINED_TERMS),
    searched: weighing.entries,
    averageLength: weighing.averageLength,
  };
  return { ranked, explanation };
}

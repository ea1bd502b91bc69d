import { isoOf } from "@memwarden/language/dates/calendar";
import { reachableStores } from "../access/reachable-stores";
import { type Scope, scopeOf } from "../access/scope";
import { type AgentContext, readSnapshot } from "../context";
import type { Meaning } from "../embeddings/meaning";
import { loadRules } from "../rules/load-rules";
import { scopeOfRead } from "../sessions/open-session";
import type { Explanation } from "../traces/record-trace";
import type { DropReason } from "../vocabulary";
import type { Candidate } from "./candidate";
import { isRedundant, withDisagreementsFlagged } from "./diversify";
import { whyUnfit } from "./filter";
import { understand } from "./question";
import { type Range, type Reach, rangeOf } from "./range";
import { relevanceIn } from "./relevance";
import type { RecallInput, Search } from "./request";
import { type Scene, sceneOf } from "./scene";
import { scored } from "./score";
import { notAmong, shortlist } from "./shortlist";
import { withSuccessors, withSuspectsLast } from "./suspects";
import type { Tracer } from "./tracer";

const EXPLAINED_TERMS = 32;

/** A search with its query's meaning, which had to be found before the transaction began. */
export type Asked = Search & { meaning: Meaning | undefined };

/** The one recall pipeline, up to the cut, which depends on what the answer is for. */
export async function rank(
  context: AgentContext,
  search: Asked,
  reach: Reach,
  tracer: Tracer,
): Promise<{ ranked: Candidate[]; explanation: Explanation }> {
  const now = context.now();
  const question = understand(search, search.meaning, now);
  tracer.endStage("understand", question.terms.length);

  const range = await rangeOf(context, search, question, reach);
  const { hits, candidates } = await shortlist(context, search, question, range);
  tracer.endStage("gather", candidates.length);

  const hasRule = candidates.some((one) => one.source === "memory" && one.memory.layer === "permanent");
  const setAside = hasRule && !search.asOf ? (await loadRules(context, reach, search.files)).setAside : [];
  const whyNot = (candidate: Candidate): DropReason | undefined =>
    whyUnfit(candidate, now, search.asOf) ?? setAside.find(({ rule }) => rule.id === candidate.id)?.reason;
  const unfit = candidates.filter(whyNot);
  tracer.endStage("filter", candidates.length - unfit.length);

  // The unfit set no standard. They are scored too, so that the trace shows how near they came.
  const rivals = unfit.length < candidates.length ? notAmong(unfit, hits) : candidates;
  const scene = sceneOf(question, range.weighing, rivals, now);
  const isRelevant = relevanceIn(scene);
  const matches = tracer.sift(
    // A vector search returns its nearest however far they are. What scores nothing is no near miss.
    scored(candidates, scene).filter((one) => one.score > 0 || isRelevant(one, [])),
    (candidate, better) => whyNot(candidate) ?? (!isRelevant(candidate, better) && "barely_related"),
  );
  const relevant = withSuspectsLast(await withSuccessors(context, matches, { search, reach }));
  tracer.endStage("score", relevant.length);

  const ranked = withDisagreementsFlagged(
    tracer.sift(relevant, (candidate, better) => isRedundant(candidate, better) && "redundant"),
    search.limit,
  );
  tracer.endStage("diversify", ranked.length);
  return { ranked, explanation: { stages: tracer.stages, ...explain(scene, range) } };
}

function explain({ question, scale }: Scene, { weighing }: Range): Omit<Explanation, "stages"> {
  const unknown = question.terms.filter((term) => !weighing.terms.some((one) => one.term === term));
  const terms = [
    ...weighing.terms.map(({ term, entries, weight }) => ({ term, entries, weight })),
    ...unknown.map((term) => ({ term, entries: 0, weight: 0 })),
  ];
  return {
    terms: terms.slice(0, EXPLAINED_TERMS),
    searched: weighing.entries,
    averageLength: weighing.averageLength,
    scale,
    model: question.meaning?.model ?? null,
    dates: question.dates.map(({ words, first, last }) => ({
      words,
      first: isoOf(first),
      last: isoOf(last),
    })),
  };
}

/** Ranks within one snapshot, in the scope of the read. */
export function findRanked(
  context: AgentContext,
  input: RecallInput,
  meaning: Meaning | undefined,
  tracer: Tracer,
): Promise<{ ranked: Candidate[]; explanation: Explanation; place: Scope & { sessionId?: string } }> {
  return readSnapshot(context, async (context) => {
    const place = await scopeOfRead(context, input);
    const reach = { stores: await reachableStores(context), scope: scopeOf(place) };
    return { ...(await rank(context, { ...input, meaning }, reach, tracer)), place };
  });
}

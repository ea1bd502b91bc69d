import { memoize } from "../../text/memoize";
import { anyOf, pattern } from "../../text/patterns";
import { announcementIn } from "./announcement";
import { keysOf } from "./keys";
import { predicateOf } from "./predicate";
import { type Remarked, withoutRemarks } from "./remarks";
import { reworded } from "./rewording";
import { sentencesOf } from "./sentences";
import { stateIn } from "./state";
import type { Statement } from "./statement";
import { readValue } from "./value";

export interface Clause extends Remarked {
  /** None for a question, a plan, an event, or what is not understood. */
  statement?: Statement;
  /** It asks, supposes or plans. */
  unreal: boolean;
  past: boolean;
  isRule: boolean;
}

const UNREAL = new RegExp(
  String.raw`\?$|^(?:[Ii]f|[Ww]hether|[Ss]uppose|[Ww]hat|[Ww]hy|[Hh]ow|[Mm]aybe|[Pp]erhaps|[Ll]et's|[Cc]onsider|TODO|[Pp]lan:|[Pp]ropos\w+:|[Ii]dea:)(?!\w)|\b${anyOf(`
    will, would, might, may, could, maybe, perhaps, going to, about to, used to, plan(?:s|ned|ning)? (?:to|on), wants? to, wanted to,
    hop(?:es?|ing), wish(?:es)?, intends? to, needs? to (?:move|switch|migrate), consider(?:s|ed|ing), thinking, propos(?:es?|ed), suggest(?:s|ed)?,
    evaluating, tried, almost, nearly(?= \\w+ed), should (?:move|switch|migrate|have), (?:is|are|am) (?:being|moving|switching|migrating),
    previously(?= [a-z]+ed), formerly(?= [a-z]+ed), next (?:week|month|quarter|year|sprint)(?<!to next \\w+), soon`)}\b`,
);
const JOINT =
  /,? (?:and|but) (?=(?:now|then|it|we|he|she|they|I|the|our|is|are|was|has|no longer|never|does|[a-z]+(?:s|ed)) )|, (?=(?:now|it|we|he|she|they|I|[a-z]+ (?:is|are)) )/;
const FRONTED = /^((?:in|on|for|at|to|during|when) [^,]+), (.+)$/i;
const UNKNOWN_SUBJECT =
  /^(?:[Ii]t|[Tt]h(?:is|at|ese|ose|ey|ere)|[Ss]?[Hh]e|[Hh]ere|[Ss]omeone|(?:[Aa]n?|[Ss]ome|[Aa]nother|[Oo]ne) [a-z].*)$/;
const THE_TEAM = pattern`^(?:we|you|(?:the|our|this) (?:team|project|repo|repository|codebase|company))(?: |$)(?=$|[a-z]+s$)`;

/** The clauses of a text, each with the statement that it makes. */
export const clausesOf = memoize(
  (text): Clause[] => sentencesOf(text).map(reworded).flatMap(clausesIn),
  400_000,
);

function clausesIn(sentence: string): Clause[] {
  const [first = "", ...others] = sentence.split(JOINT);
  const opening = predicateOf(withoutRemarks(first).core);
  // "Research and the lab share a floor" is one clause.
  if (others.length === 0 || !opening || sentence.endsWith("?")) return [clauseOf(sentence)];
  const withSubject = (clause: string): string =>
    /^(?:we|I|the|our|(?!it|s?he|they|now)[a-z]+ (?:is|are)) /.test(clause)
      ? clause
      : `${opening.subject} ${clause.replace(/^(?:it|he|she|they) /, "")}`.trim();
  return [first, ...others.map(withSubject)].map(clauseOf);
}

function clauseOf(text: string): Clause {
  const remarked = withoutRemarks(text);
  const [, fronted = "", main = remarked.core] = FRONTED.exec(remarked.core) ?? [];
  const predicate = predicateOf(main);
  const clause = {
    ...remarked,
    unreal: UNREAL.test(remarked.core) || text.endsWith("?"),
    past: predicate?.past ?? false,
    isRule: (predicate?.isRule ?? false) || /^(?:always|never|do not|no) /i.test(text),
  };
  if (!predicate || clause.unreal) return clause;
  const announced = announcementIn(predicate);
  const core = announced ?? stateIn(predicate);
  if (!core || (announced && remarked.negated) || UNKNOWN_SUBJECT.test(core.subject)) return clause;

  const subject = core.subject.replace(THE_TEAM, "");
  const scope = `${announced && /\d{4}/.test(fronted) ? "" : fronted} ${core.scope}`.trim();
  const former = remarked.former?.replace(/^(?:in|on|at|to|with|using) /, "");
  const statement: Statement = {
    ...core,
    subject,
    head: keysOf(subject).at(-1),
    scope,
    matter: [...new Set(keysOf(`${subject} ${core.attribute} ${scope}`))],
    holds: remarked.adds ? "many" : core.holds,
    negated: remarked.negated !== (core.negated ?? false),
    change: core.change ?? (remarked.changed ? "marked" : undefined),
    former: core.former ?? (former ? readValue(former) : undefined),
    isRule: clause.isRule,
    unsure: remarked.unsure,
    saysMore: remarked.saysMore,
  };
  return { ...clause, statement };
}

import { anyOf, pattern } from "../text/patterns";
import { type Day, type Period, startOf, todayOf } from "./calendar";
import { isGeneric } from "./generic";
import { formOf, type Mention, mayNameTime } from "./mentions";
import type { Moment } from "./moment";
import { MAX_DATED_LENGTH, partsOf, withoutTimes } from "./parts";
import { CONDITION, HABIT, isPast } from "./tense";

const EDGE = "(?:early |late |the (?:start|beginning) of )?";
const SINCE = pattern`\bsince ${EDGE}$|自从 ?$`;
const FROM = pattern`\b(?:as of|as from|effective(?: from)?|(?:starting|beginning)(?: from| on| in)?) ${EDGE}$`;
const CHINESE_FROM = /^[初份]? ?(?:起(?![草诉飞床])|开始|以来|至今)/;
const CHANGED = pattern`\b${anyOf(`
  moved, relocated, switched, migrated, changed, joined, became, adopted, replaced, upgraded, downgraded, renamed, transferred, promoted, appointed, hired,
  took over, left, quit, resigned, retired, stopped, dropped, deprecated, removed, married, converted, gave up, took up, went (?:vegan|vegetarian|remote|live),
  (?:started|began) (?:\\w+ing|at|as|to), raised, lowered, increased, reduced, bumped, cut over`)}\b`;
const CHINESE_CHANGED = pattern`搬[到去来家至进]|迁[移到至]|[改换][用成为到名]|换了|切换?[到成]|升级|加入|入职|离职|辞职|退休|跳槽|转[到岗去]|调[到任去]|接[手任管]|成为|当上|升[任为]|[停启弃]用|不再|结婚|定居|戒`;
/** The change did not happen, or is not what the text is about. */
const UNREAL = pattern`\b(?:not|never|almost|nearly|would|could|should|might|maybe|planned|wanted|tried|that|before|after)\b|n't\b|没有?|差点|本来|原本|打算|计划|想|可能|的(?:人|员工|同事|用户|服务)`;
/** "Moved to March 3" gives the date as a value. */
const AS_VALUE = /\b(?:to|for|from|until|till|by|of|is|was|the) $|[到至为成] ?$/i;
/** "Orders since 2020 are…" picks out things. */
const QUALIFIES = /^ (?:is|are|was|were|have|has)\b|^(?:起|开始|以来)?的|^'s/i;
const REMARK = /^(?:because|so|which|for|due to|mainly|mostly|after|from)\b|^(?:因为|所以|原因|为了)/i;
/** With "March" this close ahead, "from March" may be a plan. */
const SOON = 60;

/** The past time at which a text says that its state began. In doubt, none. */
export function startIn(text: string, said: Moment): Date | undefined {
  if (text.length > MAX_DATED_LENGTH || !mayNameTime(text) || /[?？吗]\s*$/.test(text)) return undefined;
  const today = todayOf(said);
  const [part, ...others] = partsOf(formOf(text), today);
  if (!part || others.some(({ words }) => !REMARK.test(words))) return undefined;
  const rest = withoutTimes(part);
  const starts = part.mentions.flatMap((mention) => periodOpenedBy(mention, rest, today) ?? []);
  const [start] = starts;
  if (!start || starts.length > 1 || CONDITION.test(rest)) return undefined;
  return startOf(start.first, said.timeZone);
}

function periodOpenedBy(mention: Mention, rest: string, today: Day): Period | undefined {
  const { before, after, previous } = mention;
  const period = previous ?? mention.period;
  if (period.first >= today || (mention.relative && isGeneric(mention))) return undefined;
  const isFronted = /^(?:\w+ ){1,2}$/.test(before) && /^(?:as|effective|starting|beginning) /i.test(before);
  if ((QUALIFIES.test(after) && !isFronted) || /^ (?:to|until|through)\b \d|[到至] ?\d/.test(after))
    return undefined;
  if (SINCE.test(before) || /^ ?(?:以来|至今)/.test(after)) return period;
  // Somewhere in this week is no earlier, for all we know, than what was learnt on Tuesday.
  if (period.last >= today) return undefined;

  const isDone = isPast(rest) || rest.includes("一直");
  const isFrom =
    FROM.test(before) ||
    CHINESE_FROM.test(after) ||
    (/\bfrom $/i.test(before) && /^ on(?:wards?)?\b/i.test(after));
  if (isFrom) {
    const mayBePlan =
      previous && !isDone && (mention.period.first - today <= SOON || /\bwill\b|将|[会要]/i.test(rest));
    const isYearly = previous && /\b(?:every|each) year\b|每年/i.test(rest);
    const isValue = /^开始了?$/.test(after) || /\b(?:was|were)\b/i.test(rest);
    return mayBePlan || isYearly || isValue ? undefined : period;
  }
  if (AS_VALUE.test(before) || UNREAL.test(rest) || HABIT.test(before)) return undefined;
  const hasChanged =
    (CHANGED.test(rest) && isPast(rest)) || (CHINESE_CHANGED.test(after) && (isDone || !previous));
  return hasChanged ? period : undefined;
}

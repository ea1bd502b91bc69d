import { isChinese } from "../../text/scripts";
import { isPerson } from "../chinese/names";
import { namesTool, optionsIn } from "../english/options";
import type { Change } from "../types";
import { accumulates } from "./cases";
import type { Gist } from "./gist";
import { lackedBy, type Token, weightOf } from "./tokens";

/** In words. */
const MAX_NAME = 5;
/** Wordings that give an attribute without naming it. */
const IMPLIED: Record<string, RegExp> = {
  job: /\b(?:is|am|'[sm])(?: now)? an? |是一?[个名位]/,
  hometown: /是.{2,6}人$/,
  resid: /\bin .* now$|\bmoved to |现在.?在|搬/,
  headquart: /\bbased in /,
  car: /开/,
};
const PLACE =
  /^(?:hometown|resid|headquart|capit|birth|death|employ|school|major|location|place|venue|base|room|host|store|keep|地点?|位置|城市|部署|存放|放)$/;
const NAME = /[\p{Lu}\d]/u;

/** One note has room for one value only. The other has all of its other words, and a name of its own. */
export function byName(now: Gist, before: Gist): Change | undefined {
  if (accumulates(now, before) || accumulates(before, now)) return undefined;
  const isChange = now.news === "changed";
  if (now.matter && now.matter === before.matter && !isChange) return undefined;
  if (lackedBy(before.values, now.values).length + lackedBy(now.values, before.values).length > 0)
    return undefined;
  const [old, fresh] = [soleValueOf(before, now, isChange), soleValueOf(now, before, isChange)];
  const to = rivalOf(old, before, now);
  if (to) return { from: spanOf(old, before), to };
  const from = rivalOf(fresh, now, before);
  return from ? { from, to: spanOf(fresh, now) } : undefined;
}

/** What the reader found, or else what follows a link in a note that names an attribute. */
function soleValueOf(gist: Gist, other: Gist, isChange: boolean): Token[] {
  if (gist.value.length > 0 && (gist.single || isChange)) return gist.value;
  const own = lackedBy(other.words, gist.words).filter(({ role }) => role === "word");
  const isLinked = own[0] !== gist.words[0] && leadOf(own, gist)?.role === "link" && isOneRun(own, gist);
  const isNamed = own.every(({ written }) => isChinese(written) || NAME.test(written));
  return isLinked && isNamed && gist.words.some(({ role }) => role === "notion") ? own : [];
}

/** What the other note has in the place of a value. */
function rivalOf(value: Token[], known: Gist, other: Gist): string | undefined {
  const matter = known.words.filter((word) => !value.includes(word));
  const rival = lackedBy(matter, other.words);
  if (value.length === 0 || !isOneRun(rival, other) || weightOf(rival) > MAX_NAME) return undefined;
  const isImplied = ({ key }: Token): boolean => IMPLIED[key]?.test(other.text) ?? false;
  if (weightOf(matter) < 1 || !lackedBy(other.words, matter).every(isImplied)) return undefined;
  if (matter.every(({ role }) => role === "word") && isPerson(spanOf(matter, known))) return undefined;
  // "Is a Skoda" and "is in Oslo" answer different questions, unless the attribute is a place.
  const isAboutPlace = [...known.tokens, ...other.tokens].some(({ key }) => PLACE.test(key));
  if (!isAboutPlace && !known.news && !other.news && isPlaced(value, known) !== isPlaced(rival, other))
    return undefined;
  if (lackedBy(rival, value).length === 0 || lackedBy(value, rival).length === 0) return undefined;
  // What the one is about is only the other's value: "Redis became a cluster" and "billing uses Redis".
  if (
    known.news &&
    other.value.length > 0 &&
    lackedBy(other.value, matter).length === 0 &&
    lackedBy(matter, other.value).length === 0
  )
    return undefined;

  const [ours, theirs] = [spanOf(rival, other), spanOf(value, known)];
  const isOfOneSort = isChinese(theirs)
    ? isChinese(ours)
    : rival.every(
        ({ role, written }) =>
          role === "word" && !isChinese(written) && NAME.test(written) === NAME.test(theirs),
      );
  // The readers know which tools are rivals.
  const areTools = [ours, theirs].every((name) => namesTool(optionsIn(name)));
  return isOfOneSort && !areTools && standsAsValue(rival, other) ? ours : undefined;
}

/** After a link, as a name at the end, or as the one who does or is something. */
function standsAsValue(run: Token[], gist: Gist): boolean {
  const lead = leadOf(run, gist);
  const next = gist.tokens[gist.tokens.findLastIndex((token) => run.includes(token)) + 1];
  if (!lead) return next !== undefined && next.key !== "s" && /link|notion|light/.test(next.role);
  if (!next && /^\p{Lu}/u.test(spanOf(run, gist))) return true;
  if (/notion|light/.test(lead.role))
    return (
      gist.text.slice(lead.end, run[0]?.start).trim() === "" &&
      (lead.role === "notion" || gist.news !== undefined)
    );
  return /link|changed|now/.test(lead.role) || isPlaced(run, gist);
}

function isPlaced(run: Token[], gist: Gist): boolean {
  return /^(?:in|on|at|在|于)$/.test(leadOf(run, gist)?.key ?? "");
}

function leadOf([first]: Token[], { tokens }: Gist): Token | undefined {
  return tokens.findLast(({ role, start }) => role !== "grammar" && start < (first?.start ?? 0));
}

function isOneRun(run: Token[], { words }: Gist): boolean {
  const start = words.findIndex((word) => run.includes(word));
  return start >= 0 && run.every((word, at) => word === words[start + at]);
}

function spanOf(tokens: Token[], { text }: Gist): string {
  return text.slice(tokens[0]?.start, tokens.at(-1)?.end);
}

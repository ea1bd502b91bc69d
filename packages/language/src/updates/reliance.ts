import { tellingTermsOf } from "../text/generic-terms";
import { normalize } from "../text/normalize";
import { escaped } from "../text/patterns";
import { isChinese } from "../text/scripts";
import { isWord, termsOf } from "../text/terms";
import { chineseClaimIn, isSpokenOfAsGone } from "./chinese";
import { isCalledGone } from "./english/gone";
import { keySetOf } from "./english/keys";
import { namesTool, optionsIn } from "./english/options";
import { isParallel } from "./english/parallel";
import { readValue } from "./english/value";
import { mentionOneThing, spellingsOf, spellingsWithin, withoutOtherSenses } from "./senses";
import type { Change } from "./types";

/** No value is longer, and the bound keeps the patterns cheap. */
const MAX_VALUE = 200;
/** Words that turn up everywhere, and so point to a change only together with its topic. */
const COMMON = keySetOf(`
  main master default debug info error warning high low medium red green blue black white small large free basic standard
  food file mode service server client system tool app data code test build user office home library script page
  version branch api database support spaces rest go none off`);

/** Whether a text still takes the old value for granted, so that it becomes suspect after the change. */
export function reliesOn(written: string, change: Change): boolean {
  const { topic, from, to } = change;
  const isSameSense = !from || withoutOtherSenses(`${topic} ${from}`) === `${topic} ${from}`;
  const text = isSameSense ? withoutOtherSenses(written) : written;
  const terms = new Set(termsOf(text));
  const renamesTopic = mentionOneThing(topic ?? "", text);
  const mentionsTopic = renamesTopic || topicTermsOf(topic).some((term) => terms.has(term));
  const namesSuccessor = to && [to, ...toolNamesIn(to, from)].some((name) => mentions(text, terms, name));
  if (namesSuccessor && !(from && isPartOf(to, from))) return false;
  const old = from ?? (mentionsTopic && to ? rivalIn(text, to) : undefined);
  const word = old && wordsFor(old, to).find((candidate) => mentions(text, terms, candidate));
  if (!word || (saysLittle(word) && !mentionsTopic)) return false;
  if (!isChinese(text))
    return !isCalledGone(text, word) && !(topic && !renamesTopic && isParallel(text, topic, word));
  const claim = chineseClaimIn(text);
  return (
    !isSpokenOfAsGone(text, word) &&
    !(topic && !mentionsTopic && claim?.value === old && !/^(?:我们|团队|team)$/.test(claim.entity))
  );
}

/** Words of which a text must contain at least one for `reliesOn` to be true. */
export function wordsToLookUp({ topic, from, to }: Change): string[] {
  const topics = topic ? [topic, ...spellingsWithin(topic)] : [];
  if (!from) return to && namesTool(optionsIn(to.slice(0, MAX_VALUE))) ? topics : [];
  const words = wordsFor(from, to);
  return [...words.filter((word) => !saysLittle(word)), ...(words.some(saysLittle) ? topics : [])];
}

/** Whether a text names this package or script as a whole token, and as something still in use. */
export function namesAsCurrent(text: string, name: string): boolean {
  const token = new RegExp(String.raw`(?<![\w@/-]|\w[.:])${escaped(name)}(?![\w-]|[.:]\w)`, "i");
  if (!name || !token.test(normalize(text))) return false;
  return !(isChinese(text) ? isSpokenOfAsGone(text, name) : isCalledGone(text, name));
}

/** Who leads or owns a thing changes, and all else about that person stays true. */
export function isHeldByPerson(attribute: string): boolean {
  return /\b(?:lead(?:er)?|owner|manager|maintainer|contact|head|chair|reviewer|on.?call|ceo|cto|spouse|partner|coach)\b|负责人|经理|主管|联系人|组长|值班/i.test(
    attribute,
  );
}

/** The wordings that count as a mention of a value: itself, its aliases, and its head where that tells enough. */
function wordsFor(value: string, successor = ""): string[] {
  const phrase = value.slice(0, MAX_VALUE).replace(/^(?:the|an?|our) /i, "");
  const aliases = spellingsOf(phrase);
  if (aliases.length > 0) return aliases;
  const words = phrase.split(/[ -]/);
  const tool = words.find((word) => namesTool(optionsIn(word)));
  const head = tool ?? (readValue(phrase).kind === "words" ? words.at(-1) : undefined);
  const isTelling = head && head !== phrase && !saysLittle(head) && !isPartOf(head, successor);
  // The head of "GitHub Actions" or "Postgres 14" is another thing than the whole.
  const isWholeName = /\d/.test(phrase) || words.every((word) => /^\p{Lu}/u.test(word));
  return isTelling && !isWholeName ? [phrase, head, ...spellingsOf(head)] : [phrase];
}

/** "JWT" for "stateless JWTs", unless the old value had that name too. */
function toolNamesIn(value: string, predecessor = ""): string[] {
  return mentionOneThing(value, predecessor) || !namesTool(optionsIn(value.slice(0, MAX_VALUE)))
    ? []
    : spellingsWithin(value).filter((name) => namesTool(optionsIn(name)));
}

function mentions(text: string, terms: ReadonlySet<string>, phrase: string): boolean {
  if (isChinese(phrase)) return normalize(text).toLowerCase().includes(normalize(phrase).toLowerCase());
  const wanted = termsOf(phrase);
  return wanted.length > 0 && wanted.every((term) => terms.has(term));
}

function isPartOf(part: string, whole: string): boolean {
  return mentions(whole, new Set(termsOf(whole)), part);
}

function saysLittle(phrase: string): boolean {
  if (isChinese(phrase))
    return /^[\d一二三四五六七八九十两每周星期礼拜上下午晚早]|^.$/.test(phrase) && phrase !== "上海";
  const { kind, unit, options } = readValue(phrase);
  if (kind === "amount" || kind === "time" || (kind === "numbered" && unit.length === 0)) return true;
  if (options.some(({ isState, rest }) => isState && rest.length === 0)) return true;
  return tellingTermsOf(termsOf(phrase)).every((term) => COMMON.has(term));
}

function topicTermsOf(topic = ""): string[] {
  const terms = termsOf(topic).filter(isWord);
  const telling = tellingTermsOf(terms).filter((term) => !COMMON.has(term));
  return telling.length > 0 ? telling : terms;
}

/** The words in a text for another option of the family that `value` belongs to. */
function rivalIn(text: string, value: string): string | undefined {
  const words = normalize(text).toLowerCase();
  return optionsIn(value.slice(0, MAX_VALUE))
    .filter(({ isState }) => !isState)
    .flatMap(({ family, index }) => family.options.filter((_, other) => other !== index))
    .flatMap((option) => words.match(option) ?? [])[0];
}

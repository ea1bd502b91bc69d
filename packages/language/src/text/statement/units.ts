import { normalize } from "../normalize";
import { anyOf, pattern } from "../patterns";
import { ALPHANUMERIC } from "../scripts";
import { isParticiple, rootOf } from "../stem";
import { withoutFrames } from "./frames";
import { CHINESE_COMPOUND, type Joint, type Sense, senseAt } from "./lexicon";
import { withChineseDigits, withEnglishDigits } from "./numbers";
import { interruptsVerb, isPerfectAuxiliary, type Tense, tensesOf } from "./tense";

/** A word, value, symbol or Chinese character that carries meaning. */
export type Unit = {
  key: string;
  /** What separates it from the unit before; nothing, inside a phrase. */
  joint?: Joint;
  /** The spelling of a name or a flag, which inflection and case must not blur: Robert and Roberts, -r and -R. */
  exact?: string;
  /** A participle after a form of "be". */
  passive?: boolean;
  /** It follows "are" or "is a", so it names a class and cannot trade places with the subject. */
  classifies?: boolean;
  /** It follows "but" or "now". */
  overrides?: boolean;
  /** It says more than the other words with its key. */
  stronger?: boolean;
  /** Carried by the verb, or by the first word after "was" and its like. */
  tenses?: Tense[];
};

const WEEKDAY = anyOf("monday, tuesday, wednesday, thursday, friday, saturday, sunday, weekday, weekend");
const PERIOD = anyOf("second, minute, hour, day, night, morning, evening, week, month, quarter, year, other");
const COUNT = anyOf(String.raw`\d, few`);
const BE = anyOf("is, are, was, were, be, been");

/** Spellings that are easier to even out before the text is cut into words. */
const REWRITES: [RegExp, string][] = [
  [/\bcan(?:'t|not)\b/gi, "can not"],
  [/\bwon't\b/gi, "will not"],
  [/n't\b/gi, " not"],
  [/'re\b/gi, " are"],
  [/(?<=\bI)(?:'m| am)\b|(?<=\b(?:it|that|there|he|she))'s\b/gi, " is"],
  [/'ve\b/gi, " have"],
  [/'ll\b/gi, " will"],
  [/'s\b/gi, ""],
  [/\b(?:is|are) (not )?going to (?!the |an? |[A-Z])/g, "will $1"],
  [/\bgets?(?= (?:\w{2,20}ed|reset|run|built|sent)\b)/gi, "is"],
  [/\bgot(?= (?:\w{2,20}ed|reset|run|built|sent)\b)/gi, "was"],
  // 已经 and 了 mark one past between them.
  [/(?<=已[^,.;。]{1,30})(?<![为除])了/g, ""],
  [/\byou (?=must|should|can|may|need to|have to)/gi, ""],
  [/(?<=\bprefer(?:s|red)? (?!to )(?:\S{1,30} ){1,2})to\b/gi, "over"],
  [new RegExp(String.raw`(?<=\d \w{1,20} )an? (?=${PERIOD}\b)`, "gi"), "per "],
  [/(?<=\w ?)(?:里面?|中)(?![文间国心止断午])/g, ""],
  [/(?<!\b(?:is|are|was|were|be|been|being|not) )\bused to\b/gi, "formerly"],
  [new RegExp(String.raw`\b(?:on )?(?:every|each) (?=${WEEKDAY})`, "gi"), "on "],
  // "All tests" says what "tests" does, while "every hour" does not say what "an hour" does.
  [new RegExp(String.raw`(?<!not )\b(?:every|each|all)(?: of)? (?!${COUNT}|${PERIOD}\b)`, "gi"), ""],
  [/(?<=\d),(?=\d{3}(?!\d))/g, ""],
  [/\b(\d+)([a-z]{1,4})\b(?![-.]\w)/gi, "$1 $2"],
  [/(?<=\d )mins?\b/gi, "minutes"],
  [/(?<=\d )secs?\b/gi, "seconds"],
  [/(?<=\d )hrs?\b/gi, "hours"],
  [/(?<=\d )ms\b/g, "milliseconds"],
  [new RegExp(String.raw`(?<=\b(?:after|for|within|than|is|takes?|lasts?) )an? (?=${PERIOD}\b)`, "gi"), "1 "],
  [/(?<=[\d两二三四五六七八九十] ?)[个位名](?!月)/g, ""],
  [/(?<=(?:^|\s)[a-z]{2,20})-(?=[a-z]{2,20}(?:[\s,;]|\.?$))/gi, " "],
];

/** Turns of phrase that differ only in a light verb or a preposition. Each keeps its tense. */
const PARAPHRASES: [RegExp, string][] = [
  [
    pattern`(?<=\b${BE} )(?:written|implemented|developed|coded|built) (?:in|with|using) (?!\d)`,
    "built with ",
  ],
  [pattern`(?<=\b${BE} )(?:located|situated|based) (?=in |at )`, ""],
  [pattern`(?<=\b${BE} )(?:set|configured) (?:to|at) (?=\d)`, ""],
  [pattern`\b(${BE}) (?:limited to|capped at) (?=\d)`, "limit $1 "],
  [/\b(?:is|are) hosted (?=on |in |at )/, "runs "],
  [/\b(?:is|are) employed (?:by|at) |\bworks? for (?=[A-Z])/, "works at "],
  [/\bgo(?: out\b(?! of)| (?=to ))/, "are sent "],
  [/\bha(?:s|ve) an? (\w{1,20}) allergy\b/, "is allergic to $1"],
  [/(?<=\b(?:JSON|XML|YAML|CSV|PDF|Markdown)) format\b/, ""],
  [/(?<=用 ?[\w.+#]{1,30} ?)(?:编写|写|实现)(?=的?(?:[,。]|$))/, "开发"],
  [/(?<=超时)时间/, ""],
  [/(?<=^|[,。])(?:该|这个)(?=项目|服务|系统|团队|用户|客户|接口|应用)/, ""],
  [/(?<=[在到][^,。]{1,20})(?:里面?|中|(?<=\w ?|[云器台])上)(?=。|$)/, ""],
];
const RESPELLINGS = [
  ...REWRITES,
  ...PARAPHRASES.map(([from, to]): [RegExp, string] => [new RegExp(from, `${from.flags}g`), to]),
];

const PREFIX = String.raw`(?<![\w)])(?:--?|[+.~/@#]{1,3})`;
const WORD = String.raw`(?:${PREFIX})?${ALPHANUMERIC}(?:[-_./\\:@'+]{1,3}${ALPHANUMERIC})*(?:[+#]{1,2}|-(?![\w-]))?`;
const NUMERAL = "[零一二两三四五六七八九十百千万亿]{2,}";
const OPERATOR = "[<>=!]=|[-=]>|--";
// Quotes and emphasis are left out: they mark text up without changing it.
const TOKEN = new RegExp(
  String.raw`${WORD}|${NUMERAL}|${CHINESE_COMPOUND}|${OPERATOR}|\n|(?<= )\*(?= )|[^\s"'\x60*_•《》[\]]`,
  "gu",
);

const NAME = /^[A-Z][a-z]+(?<!days?)$/;
const CLASSIFYING = /^(?:are|an?)$/;
const FLAG = /^-[a-zA-Z]+$/;
/** Only the "s" tells the present of these verbs from their past. */
const UNCHANGING_VERB = /^(?:(?:re)?set|put|read|cut|shut|split|quit|hit|let|cost)s?$/;
const IDENTIFIER = /^[a-z]+[A-Z]/;
const VERB_AFTER_LETTER = /^(?:and|or|must|can|[a-z]+[^su]s|is)$/;

/** Of two joints that meet, as in ", and", the stronger counts. */
const STRENGTH: (Joint | undefined)[] = [
  undefined,
  "phrase",
  "item",
  "comma",
  "copula",
  "and",
  "reason",
  "sentence",
];

export function unitsOf(text: string): Unit[] {
  const spelled = withoutFrames(
    normalize(text)
      .replace(/[^\S\n]+/g, " ")
      .trim(),
  );
  const tokens =
    RESPELLINGS.reduce((result, [from, to]) => result.replace(from, to), withEnglishDigits(spelled)).match(
      TOKEN,
    ) ?? [];
  const words = tokens.map((token) => withChineseDigits(token.toLowerCase()));
  const roots = words.map((word, index) => (IDENTIFIER.test(tokens[index] ?? "") ? word : rootOf(word)));

  const units: Unit[] = [];
  let joint: Joint | undefined = "sentence";
  let afterCopula = false;
  let overrides = false;
  let leading: string[] = [];
  for (let index = 0; index < tokens.length; ) {
    const token = tokens[index] ?? "";
    const word = words[index] ?? "";
    if (isPerfectAuxiliary(words, index)) {
      leading.push(word);
      index++;
      continue;
    }
    const opensSentence: boolean = joint === "sentence";
    const { sense, length }: { sense: Sense; length: number } = isNameDespiteSpelling(
      token,
      tokens[index + 1],
      opensSentence,
    )
      ? { sense: { keys: [token.toLowerCase()] }, length: 1 }
      : senseAt(roots, index);
    if (sense.keys.length === 0) leading.push(words.slice(index, index + length).join(""));
    index += length;

    // 了 alone follows what it marks.
    const previous = units.at(-1);
    if (word === "了" && previous) previous.tenses = [...(previous.tenses ?? []), "past"];
    let tenses: Tense[] | undefined;
    const [verb] = sense.keys.slice(-1);
    if (verb && !interruptsVerb(word, words[index])) {
      tenses = tensesOf(word, verb, leading);
      leading = [];
    }

    if (STRENGTH.indexOf(sense.joint) > STRENGTH.indexOf(joint)) joint = sense.joint;
    afterCopula ||= sense.joint === "copula" && token !== ":";
    overrides ||= sense.overrides === true;
    for (const key of sense.keys) {
      const isExact =
        FLAG.test(token) ||
        (UNCHANGING_VERB.test(token) && !afterCopula) ||
        (NAME.test(token) && key === roots[index - 1] && !opensSentence);
      const passive = afterCopula && !sense.joint && isParticiple(token.toLowerCase());
      const classifies = joint === "copula" && CLASSIFYING.test(tokens[index - length - 1] ?? "");
      units.push({
        key,
        joint,
        exact: isExact ? token : undefined,
        passive,
        classifies,
        overrides,
        stronger: sense.stronger,
        tenses,
      });
      tenses = undefined;
      joint = undefined;
      overrides = false;
      afterCopula &&= key === "not";
    }
  }
  return units;
}

/** "Plan A" and "A calls B" hold no article, and "ask Will" no future tense. */
function isNameDespiteSpelling(token: string, next: string | undefined, opensSentence: boolean): boolean {
  if (token === "Will") return true;
  if (token !== "A" && token !== "a") return false;
  if (!next || !/^\w/.test(next)) return true;
  return token === "A" && (opensSentence ? VERB_AFTER_LETTER.test(next) : !/^[A-Z]{2}/.test(next));
}

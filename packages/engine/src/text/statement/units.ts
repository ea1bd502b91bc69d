import { normalize } from "../normalize";
import { anyOf } from "../patterns";
import { ALPHANUMERIC } from "../scripts";
import { isParticiple, rootOf } from "../stem";
import { withoutFrames } from "./frames";
import { CHINESE_COMPOUND, type Joint, type Sense, senseAt } from "./lexicon";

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
};

const WEEKDAY = anyOf("monday, tuesday, wednesday, thursday, friday, saturday, sunday, weekday, weekend");
const PERIOD = anyOf("second, minute, hour, day, night, morning, evening, week, month, quarter, year, other");
const COUNT = anyOf(String.raw`\d, two, three, four, five, six, seven, eight, nine, ten, twelve, few`);

/** Spellings that are easier to even out before the text is cut into words. */
const REWRITES: [RegExp, string][] = [
  [/\bcan(?:'t|not)\b/gi, "can not"],
  [/\bwon't\b/gi, "not"],
  [/n't\b/gi, " not"],
  [/'re\b/gi, " are"],
  [/(?<=\bI)(?:'m| am)\b|(?<=\b(?:it|that|there|he|she))'s\b/gi, " is"],
  [/'ve\b/gi, " have"],
  [/'(?:s|ll)\b/gi, ""],
  [
    /\bha(?:s|ve|d)(?= (?:not |never |already |always )?(?:been|\w{2,20}(?:ed|en)(?<!green|seven|open))\b)/gi,
    "",
  ],
  [/\b(?:gets?|got)(?= (?:\w{2,20}ed|reset|run|built|sent)\b)/gi, "is"],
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
  [/(?<=(?:^|\s)[a-z]{2,20})-(?=[a-z]{2,20}(?:[\s,;]|\.?$))/gi, " "],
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
    REWRITES.reduce((result, [from, to]) => result.replace(from, to), spelled).match(TOKEN) ?? [];
  const roots = tokens.map((token) =>
    IDENTIFIER.test(token) ? token.toLowerCase() : rootOf(token.toLowerCase()),
  );

  const units: Unit[] = [];
  let joint: Joint | undefined = "sentence";
  let afterCopula = false;
  let overrides = false;
  for (let index = 0; index < tokens.length; ) {
    const token = tokens[index] ?? "";
    const opensSentence: boolean = joint === "sentence";
    const { sense, length }: { sense: Sense; length: number } = isNameDespiteSpelling(
      token,
      tokens[index + 1],
      opensSentence,
    )
      ? { sense: { keys: [token.toLowerCase()] }, length: 1 }
      : senseAt(roots, index);
    index += length;

    if (STRENGTH.indexOf(sense.joint) > STRENGTH.indexOf(joint)) joint = sense.joint;
    afterCopula ||= sense.joint === "copula" && token !== ":";
    overrides ||= sense.overrides === true;
    for (const key of sense.keys) {
      const isExact = FLAG.test(token) || (NAME.test(token) && key === roots[index - 1] && !opensSentence);
      const passive = afterCopula && !sense.joint && isParticiple(token.toLowerCase());
      const classifies = joint === "copula" && CLASSIFYING.test(tokens[index - length - 1] ?? "");
      units.push({ key, joint, exact: isExact ? token : undefined, passive, classifies, overrides });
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

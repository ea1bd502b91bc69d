import { CHOICES } from "@memwarden/language/rules/choices";
import { memoize } from "@memwarden/language/text/memoize";
import { pattern } from "@memwarden/language/text/patterns";
import { after, around, cut, isChinese, type Phrase, phraseOf } from "../../distill/wording/phrase";
import { sentencesOf } from "../../distill/wording/sentences";
import { strengthOf } from "./durable";
import { isPassingState, isUnsettled, leansOnContext } from "./fleeting";
import { opened } from "./openers";

/** The value that a correction gives, and the one that it turns down. */
export type Values = { right: string; wrong?: string };

const IT_IS =
  /^(?:(?:it|that)(?:'s| is| should be)|they(?:'re| are)) (?:actually )?(?:on |in |at )?|^(?:应该|其实)?是/i;
const NOT = /,? (?:and )?not |,? ?(?:而?不是|而非)/i;
const MAX_VALUE = 40;
/** Kinds of value, of which one can stand in for another. */
const SHAPES = [
  /https?:\/\/[!-~]*[\w/]/g,
  /\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b|(?:周|星期)[一二三四五六日天]/gi,
  /\b[a-z]+-[a-z]+-\d\b/g,
  /(?<![\w.:-])v?\d+(?:[.:]\d+)*(?: ?(?:[ap]m|[kmg]b|ms|(?:second|minute|hour|day|week|month)s?)\b| ?(?:分钟|小时|[秒天点]))?/gi,
  ...CHOICES.map(({ options }) => new RegExp(options.map(({ source }) => source).join("|"), "gi")),
  /`[^`]{1,60}`|(?<![\w./-])[\w.-]{1,40}\/[\w./-]{1,60}\w/g,
  /\b(?!(?:The|Our|Your|My|It|This|That|We|You|Since|As|So|In|On|Is|Got|Noted|Yes|Sure)\b)[A-Z][a-z]+\b(?!')(?!(?<=^\w+) [a-z]+(?<!s) )/g,
];
const shapeOf = memoize((value) => SHAPES.find((shape) => value.match(shape)?.[0] === value) ?? null, 10_000);
const FRAME = pattern`^(?:since|as|because|given(?: that)?|I (?:see|assume|think|believe|found)(?: that)?|(?:it )?looks like|I'm assuming|assuming|got it|noted)\b,? |^(?:看起来|看来|既然|因为|我看到)`;

/** Whether a sentence sets one value against another, and so corrects with no "no" before it. */
export function contrasts({ form }: Phrase): boolean {
  return /^it(?:'s| is) .*, not |^not .*, it's |^不是.*,而?是/i.test(form);
}

/** Whether a sentence gives only a new value for something said before: "it's Dublin". */
export function givesValue(body: Phrase): boolean {
  return IT_IS.test(body.form) && valuesIn(body, false) !== undefined;
}

/** The bare value in "it's 5433, not 5432". */
export function valuesIn(body: Phrase, amends: boolean): Values | undefined {
  const reversed = /^(?:it's )?not (.+?), (?:it's|but) (.+)|^不是(.+?),而?是(.+)/i.exec(
    body.text.replaceAll("，", ","),
  );
  if (reversed)
    return { wrong: (reversed[1] ?? reversed[3])?.trim(), right: (reversed[2] ?? reversed[4] ?? "").trim() };
  const [stated, wrong] = around(body, NOT) ?? [body];
  if (!IT_IS.test(stated.form) && !amends && !wrong && !/^(?:[\w.]+ )?v?[\d.:]+$/.test(stated.form))
    return undefined;
  const { text, form } = after(stated, IT_IS);
  const right = text.replace(/ (?:now|actually)$/i, "");
  const isValue =
    right !== "" && right.length <= MAX_VALUE && right.split(" ").length <= 3 && !/[,是]/.test(form);
  if (!isValue || leansOnContext(form) || isPassingState(`is ${form}`) || isUnsettled(form)) return undefined;
  return { right, wrong: wrong?.text };
}

/** The value that a whole statement turns down: "we use pnpm, not npm". */
export function turnedDownIn(statement: Phrase): string | undefined {
  return around(statement, NOT)?.[1].text;
}

/** The statement in an earlier text that a bare value corrects, with the right value put in. */
export function amended(earlier: string, values: Values): { text: string; wrong: string } | undefined {
  const options = statementsIn(earlier).flatMap((statement) => {
    const swap = swapIn(statement, values);
    const text = swap && asFact(statement, swap);
    return swap && text ? { text, wrong: swap.wrong } : [];
  });
  // With two candidates, the correction could be of either.
  return new Set(options.map(({ wrong }) => wrong)).size === 1 ? options[0] : undefined;
}

function statementsIn(text: string): string[] {
  return sentencesOf(text)
    .slice(-12)
    .flatMap((sentence) => {
      const body = after(opened(sentence).body, FRAME);
      const end = body.form.search(/,|;| (?:so|and|but|which) /);
      return end < 0
        ? [body]
        : [
            cut(body, 0, end),
            cut(body, end).form.length > 8 ? after(cut(body, end), /^(?:so|and|but) /) : phraseOf(""),
          ];
    })
    .map(({ text }) => text.replace(/[?？吗]+$/, ""));
}

function swapIn(statement: string, { right, wrong }: Values): Required<Values> | undefined {
  if (wrong) return statement.includes(wrong) ? { right, wrong } : undefined;
  // "Postgres 16" and "port 5433" name what they count.
  const [, label, number] = /^([a-z][\w.]*) v?(\d[\d.]*)$/i.exec(right) ?? [];
  if (label && number) {
    const old = new RegExp(`${label.replaceAll(".", "\\.")}[a-z]{0,2} v?\\d+(?:\\.\\d+)*`, "i").exec(
      statement,
    )?.[0];
    if (old) return old === right ? undefined : { right, wrong: old };
  }
  const bare = label && /^(?:port|version)$/i.test(label) && number ? number : right;
  const shape = shapeOf(bare);
  const found = shape
    ? (statement.match(shape) ?? [])
    : /^[\u4e00-\u9fff]{2,4}$/.test(bare)
      ? (/(?<=是|住在)[\u4e00-\u9fff]{2,4}$/.exec(statement) ?? [])
      : [];
  const [old] = found;
  if (!old || found.length > 1 || old === bare) return undefined;
  // "It's 14" after "30 days" keeps the unit.
  return { right: bare, wrong: /^[\d.]+$/.test(bare) ? (/^v?[\d.]+/.exec(old)?.[0] ?? old) : old };
}

function asFact(statement: string, { right, wrong }: Required<Values>): string | undefined {
  const swapped = statement.replace(wrong, () => right);
  const text = swapped
    .replace(/^(is|are) (.+) (\S+)$/i, (whole, be: string, subject: string, last: string) =>
      last === right ? `${subject} ${be.toLowerCase()} ${last}` : whole,
    )
    .replace(/^you(?=['’]re| )/i, "We")
    .replace(/^I(?:['’]ll| will) (?=deploy to|target|use \S+$)/i, "We ")
    .replace(/^your\b/i, "Our")
    .replace(/^你们?/, "我们");
  if (!/^I\b|^我(?![们的])/.test(text) || /^I (?:live|work|am)\b|^我住/.test(text)) {
    if (strengthOf(phraseOf(text))) return text;
  }
  // The assistant may only have acted on the value: "connecting to the staging database on port 5432".
  const [, owner, setting] =
    /\b(the (?:[\w-]+ ){1,2}?)(?:on|at|in|with) (port|version|region|branch) \S+$/i.exec(swapped) ?? [];
  if (owner) return `${owner}${setting} is ${right.replace(/^\S+ /, "")}`;
  if (!/^[A-Z][\w.]* v?\d[\d.]*$/.test(right) || /^(?:port|line|step|page|option|version)\b/i.test(right))
    return undefined;
  return isChinese(statement) ? `我们用的是 ${right}` : `We use ${right}`;
}

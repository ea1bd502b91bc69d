import { normalize } from "@memwarden/language/text/normalize";
import { anyOf } from "@memwarden/language/text/patterns";
import { isWord, termsOf } from "@memwarden/language/text/terms";
import { isChinese } from "./phrase";

/** Words that go with any subject. */
const EMPTY = new RegExp(
  `\\b${anyOf(`
    now, still, next, already, again, need(?:s|ed)?, want, help, let's, ok(?:ay)?, hi, hello, hey, thanks?, today, tomorrow, go, going,
    try, tried, trying, done, finish(?:ed)?, completed?, successfully, things?, something, stuff, look, take, quick, question`)}\\b|${anyOf(
    "已经, 完成, 搞定, 明天, 今天, 需要, 还要, 帮我, 帮忙, 你好, 谢谢, 现在, 问题, 看看, 看一下, [已请要把好完了]",
  )}`,
  "gi",
);
/** Verbs that stand in for one another between a plan and its report: "update the docs", "the docs are written". */
const LIGHT_VERB =
  /\b(?:add|updat|writ|wrot|fix|implement|creat|mak|made)(?:e|es|ed|ing|ten)?\b|更新|修复|添加|编写|实现|补充|[补写修加做]/gi;
/** When, and how often, a Chinese plan is to be done. Its report repeats none of that. */
const PLANNING =
  /(?:[下这本]?(?:周|星期)[一二三四五六日天末]|[下这本]周|[今明后][天早晚]|月底|下班)(?:[之以]?前)?|还[得要]|记得|然后|一[遍下次个]|(?<=[补加写])上|[给再先]/g;
const THEN = /[,，] ?(?:(?:and )?then |然后|再|接着)| and then /;

/** The words that say what a text is about. */
export function topicOf(text: string): Set<string> {
  return new Set(termsOf(normalize(text).replace(EMPTY, " ")).filter(isWord));
}

/** Single Chinese characters rather than pairs, which a change of word order would break. */
function unitsOf(text: string): Set<string> {
  return new Set(
    termsOf(normalize(text).replace(EMPTY, " ")).filter((term) => !/^[\u4e00-\u9fff]{2}$/.test(term)),
  );
}

/** The share of the first set that is also in the second. */
export function shareIn(part: ReadonlySet<string>, whole: ReadonlySet<string>): number {
  return part.size === 0 ? 0 : [...part].filter((term) => whole.has(term)).length / part.size;
}

/** Whether a report is about the very thing that was planned, suspected or asked. */
export function settles(report: string, open: string): boolean {
  const reported = report.replace(/\bpass(?:es|ed|ing)?\b/gi, "run pass").replace(/通过/g, "跑通过");
  return shareIn(unitsOf(open.replace(PLANNING, " ").replace(LIGHT_VERB, " ")), unitsOf(reported)) >= 0.75;
}

/** What is left of some planned actions after a report. One of several steps may be done before the others. */
export function leftAfter(report: string, actions: string[]): string[] {
  // "索引加好了，压测还没跑" names a step in order to say that it is still open.
  const finished = report
    .split(/[,，;；]/)
    .filter((part) => !/还没|[尚还]未|\bnot yet\b/i.test(part))
    .join(",");
  return actions.flatMap((action) => {
    const steps = action.split(THEN);
    const open = steps.filter((step) => !settles(finished, step));
    if (open.length === steps.length) return action;
    return open.length > 0 ? open.join(isChinese(action) ? "，然后" : ", then ") : [];
  });
}

/** Whether a text adds nothing to one already held. */
export function repeats(text: string, held: string): boolean {
  return (
    text === held || (shareIn(unitsOf(text), unitsOf(held)) === 1 && isNegative(text) === isNegative(held))
  );
}

/** A planned step that is an experiment, and so what a later "that didn't work" means. */
export function isAttempt(action: string): boolean {
  return /^try\b|尝试|试[试一]/i.test(action);
}

function isNegative(text: string): boolean {
  return /\b(?:not|no|never|cannot)\b|n['’]t\b|[不没别]/i.test(text);
}

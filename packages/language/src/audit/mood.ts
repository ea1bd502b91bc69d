import { anyOf, pattern } from "../text/patterns";

/** A fragment is a label, an entry of a list, or a sentence that leans on the one before it. */
export type Mood = "order" | "statement" | "fragment";

const VERB = anyOf(`
  use, prefer, favou?r, avoid, keep, write, run, add, include, omit, skip, put, place, name, set, limit, wrap, indent, format, lint, test, mock
  install, build, deploy, release, commit, push, merge, rebase, squash, branch, target, pin, store, log, throw, return, handle, import, export
  document, comment, reply, respond, answer, ask, explain, follow, make, ensure, enable, disable, allow, require, create, edit, modify, update
  delete, remove, validate, check, sort, end, start, stick, treat, send, call, declare, define, leave, maintain, do, be`);
const ORDER = pattern`(?:^|[:,] )(?:please |only )?(?:${VERB}|no) [^ ]|\b(?:always|never|must|should|may|do not|needs? to|required|optional|allowed|forbidden|max(?:imum)?|min(?:imum)?|at (?:most|least))\b|${anyOf(
  "必须, 务必, 应[该当], 需要, 不[要得能准许超], 禁止, 严禁, 避免, 可以, 允许, 统一, 一律, 始终, 优先, 最[多少], 至少, 请, 用(?![户例途法])",
)}`;
const STATES = pattern`^(?:the|we|our|this|all|every) \S+ \S|(?<!^default )\b(?:is|are|uses?|runs?|needs?|requires?|has|have|lives?|expires?|lasts?)\b|^[a-z ]{3,30}: \S|[\u4e00-\u9fff]{2}[是为在:]`;
const LEANS = pattern`:$|^(?:it|they|these|those|this (?:is|will|can)|or|and|but|otherwise|then|default:)(?![a-z])|\b${VERB} (?:it|them)\b|^[它否或]`;

export function moodOf(sentence: string): Mood {
  if (LEANS.test(sentence)) return "fragment";
  return ORDER.test(sentence) ? "order" : STATES.test(sentence) ? "statement" : "fragment";
}

/** The "Python" of "Python: use four spaces". */
export function labelOf(sentence: string): string | undefined {
  return /^([^:：.。]{1,40})(?:: |：|:(?=[\u4e00-\u9fff]))/.exec(sentence)?.[1];
}

import { anyOf, pattern } from "@memwarden/language/text/patterns";

/** Cues stand near the start, and a limit keeps the time for a line of any length the same. */
const LOOKED_AT = 500;

const VERB = anyOf(`
  use, prefer, favou?r, avoid, keep, write, run, add, include, omit, skip, put, place, name, set, limit, wrap, indent, format, lint, test, mock
  install, build, deploy, commit, push, merge, rebase, squash, pin, store, log, throw, raise, return, handle, import, export, document, comment
  reply, respond, answer, ask, explain, follow, make, ensure, enable, disable, allow, require, create, edit, modify, update, delete, remove
  validate, check, sort, start, stop, stick, treat, send, call, declare, define, leave, maintain, do, be, read, verify, confirm, implement, apply
  provide, organi[sz]e, structure, split, extract, separate, minimi[sz]e, maximi[sz]e, optimi[sz]e, prioriti[sz]e, utili[sz]e, leverage, employ
  focus, consider, think, plan, review, refactor, reuse, replace, move, pass, catch, saniti[sz]e, escape, protect, preserve, respect, adhere
  aim, try, choose, pick, give, tell, say, speak, show, list, describe, mention, state, cite, report, flag, note, remember, record, save, search
  look, find, get, take, let, open, close, wait, work, stay, act, assume, match, mirror, prefix, suffix, group, order, break, fix, change, bump
  generate, configure, specify, annotate, cover, enforce, reject, refuse, restrict, rely, refer, consult, design, develop, clean, capture, round
  suggest, propose, offer, summari[sz]e, clarify, address, adopt, embrace, encapsulate, inject, initiali[sz]e, load, cache, monitor, track
  tag, sign, submit, execute, perform, convert, translate, compose, combine, favour, strive, seek, begin, finish, end, output, print, have`);
/** After these, the first word was a noun: "Build output is cached", "Test files live in…". */
const NOUN_AFTER_ALL = String.raw`(?!(?:of|is|are|was|were|has|[-–—=→(]) |(?:(?!(?:an?|the|that|it|they|sure|what|which|when|if|all|your|you|there)\b)[\w/.-]+ ){1,2}(?:is|are|was|were|lives?|goes|takes|runs|uses|contains) )`;
const ADVERB = "(?:(?:please|only|just|also|first|then|[a-z]{3,12}ly) ){0,2}";
const CLAUSE = String.raw`(?:^|[.!;:] |[：。；]|^(?:when|if|before|after|for|in|on|while|unless|to|where|whenever|once)\b[^.]{1,150}?, )[^\p{L}\p{N}\x60]{0,4}`;
const CHINESE_VERB = anyOf(`
  使用, 采用, 用(?![户例途法于来]), 保持, 遵[循守], 确保, 保证, 启用, 利用, 添加, 编写, 运行(?![在时于环]), 执行, 检查, 先, 不(?![是同支会再存错过]), 别
  只(?![有是读]), 仅, 注意, 记得, 保留, 减少, 提供, 实现, 回复, 回答, 把, 将, 写, 考虑, 合理, 正确, 及时, 定期, 默认使用`);

const IMPERATIVE = new RegExp(`${CLAUSE}(?:${ADVERB}${VERB} ${NOUN_AFTER_ALL}|no \\S)`, "iu");
const CHINESE_IMPERATIVE = pattern`(?:^|[：。；]|[时前后][，,]?)[^\u4e00-\u9fffa-z]{0,3}${CHINESE_VERB}`;
const BINDING = pattern`\b(?:always(?!-)|never|must|shall|should(?:n't)?|do not|don['’]t|(?:needs?|ha(?:s|ve)) to|(?:is|are) (?:required|forbidden|prohibited|mandatory|not allowed))\b|${anyOf(
  "必须, 务必, 应[该当使], 不[要得准许应], 不能, 不可(?![变逆用]), 不允许, 禁止, 严禁, 切勿, 避免, 统一(?:使?用|采用|放), 一律, 始终, 总是, 永远, 优先(?!级), 尽量, 尽可能, 请(?!求), 需要?先, [都需]要",
)}`;
const DESCRIBES = pattern`^(?:this|these|the|our|it|we|there|an?)\b[^.:]{0,80}?\b(?:is|are|was|has|have|uses?|contains?|consists?|provides?|lives?|runs?|includes?)\b|^(?:这|本|该|此)[^，。]{0,20}(?:是|使用|采用|基于|包含)|^[^，。]{1,20}(?:是一[个款套种]|位于)`;
const POLARITY = pattern`^[^\u4e00-\u9fffa-z]*(?:(?:no|never|avoid|instead|always|do not|don['’]t|must not)\b|请?(?:不[要得能准许可]|别|勿|切勿|禁止|严禁|避免|始终|必须))`;
const LABELLED = /^([^:：.。,，!?`[\n]{1,40})(?::(?=$|\s|[^\p{ASCII}])|(?<=[^\p{ASCII}]):|：)\s*(.*)$/su;

/** Whether the text tells its reader what to do. */
export function isOrder(text: string): boolean {
  const start = text.slice(0, LOOKED_AT);
  return BINDING.test(start) || IMPERATIVE.test(start) || CHINESE_IMPERATIVE.test(start);
}

/** Whether it says so with a word such as "must" or "never". */
export function isBinding(text: string): boolean {
  return BINDING.test(text.slice(0, LOOKED_AT));
}

/** Whether it plainly says how things are, and asks for nothing. */
export function isDescription(text: string): boolean {
  const start = text.slice(0, LOOKED_AT);
  return DESCRIBES.test(start) && !BINDING.test(start) && !IMPERATIVE.test(start);
}

/** Whether it says at its start that something is or is not to be done, and so needs no heading for that. */
export function hasOwnPolarity(text: string): boolean {
  return POLARITY.test(text.slice(0, 30));
}

/** The two sides of "Name: Pip". */
export function labelled(text: string): { label: string; value: string } | undefined {
  const [, label, value = ""] = LABELLED.exec(text) ?? [];
  return label ? { label: label.trim(), value } : undefined;
}

/** "Lead-in: text", with the colon of the lead-in's language. */
export function introduced(leadIn: string, text: string): string {
  const bare = leadIn.replace(/[:：.。]$/, "").trimEnd();
  return /[\p{sc=Han}）」]$/u.test(bare) ? `${bare}：${text}` : `${bare}: ${text}`;
}

import { normalize } from "../../text/normalize";
import { anyOf, pattern } from "../../text/patterns";
import { type Mood, moodOf, QUESTION } from "./mood";

export interface Clause {
  text: string;
  mood: Mood;
  /** It has 了 or 已, and so reports something that came about. */
  done: boolean;
}

const LABEL = anyOf(
  "注意, 备注, 更新, 更正, 纠正, 变更, 通知, 提醒, 记住, 记一下, 补充, 说明, 决定, 结论, 约定, note, update, fyi",
);
const OPENING = pattern`^(?:[-*•] ?|${LABEL}:|(?:对了|顺便说一下|另外|而且|并且|所以|因此|于是|但是?|不过|然后|请记住)(?=..))+`;
const FILLER = pattern`^(?:${LABEL}(?:一下)?|对了|哦|嗯|好的|不对|另外|其实|说错了|顺便说一[下句]|经过?.{0,6}|(?:从|自).{1,10}(?:起|开始))?$`;
const PARTICLES = /(?:[了啦呢啊呀哦哈嘛咯喔~.]|(?<![酒网贴])吧){1,4}$/;
/** A clause that only sets the scene for the next one. */
const SETTING =
  /^(?:在|对于|关于|至于)(?!.*(?:上班|工作)$)|(?:时|时候|环境[下中里]?|方面|的话|情况下)$(?<!小时|超时)/;
const CONTINUATION = /^(?:就?[是叫]|有\d)/;

const MAX_CLAUSES = 16;
const MAX_LENGTH = 2000;

/** A text in one script, with no spaces beside Chinese characters and no commas inside numbers. */
export function compact(text: string): string {
  return normalize(text)
    .replace(/[^\S\n]+/g, " ")
    .replace(/(?<=[^!-~\n]) | (?=[^!-~])/g, "")
    .replace(/不[用要必]再/g, "不再")
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, "");
}

/** The clauses of a text. Those of a long one are left out, with an empty clause to stand for them. */
export function clausesOf(text: string): Clause[] {
  const clauses = compact(text.slice(0, MAX_LENGTH))
    .split(/[。!;\n]|(?<=\?)(?![\w=&])|\. /)
    .flatMap(clausesOfSentence);
  const whole = clauses.length <= MAX_CLAUSES && text.length <= MAX_LENGTH;
  return whole ? clauses : [...clauses.slice(0, MAX_CLAUSES), { text: "", mood: "present", done: false }];
}

function clausesOfSentence(sentence: string): Clause[] {
  const asks = QUESTION.test(sentence.trim());
  let mood: Mood = "present";
  return partsOf(sentence).map((part) => {
    mood = asks ? "unreal" : moodOf(part, mood);
    // 不用A了 tells of a change, and 不用A only of a state.
    const stopped = /了[啊呀哦]?$/.test(part)
      ? part.replace(/不(?=[使用住在做是喜爱需支负吃喝])/, "不再")
      : part;
    return { text: stopped.replace(OPENING, "").replace(PARTICLES, ""), mood, done: /[了啦已]/.test(part) };
  });
}

function partsOf(sentence: string): string[] {
  const parts: string[] = [];
  for (const piece of sentence.split(
    /[,()]|(?=而不是|而非|而是|因为|并且)|(?<=[\w了])(?=改用|转而|现在[用是住在改])(?<=(?:不再|不用|弃用|放弃|以前|之前).{1,30})/,
  )) {
    const part = piece.trim();
    const last = parts.at(-1) ?? "";
    if (FILLER.test(part)) continue;
    const completes = CONTINUATION.test(part) && !/[是叫]/.test(last);
    if (last && (completes || SETTING.test(last)))
      parts[parts.length - 1] = last.replace(/有一?个|(?:特别|非常|[挺很])高的?$/, "") + part;
    else parts.push(part);
  }
  return parts;
}

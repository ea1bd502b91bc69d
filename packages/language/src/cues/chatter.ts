import { anyOf, pattern, setOf } from "../text/patterns";
import { type Cue, cueOf } from "./cue";
import { plain } from "./prose";

const COURTESY = anyOf(`
  ok(?:ay)?, k+, sure(?: thing)?, yes, yeah, yep, yup, no, nope, right, all right, alright, fine, cool, great, nice, good,
  perfect, awesome, excellent, wonderful, amazing, exactly, absolutely, certainly, definitely, of course, indeed,
  agreed?, understood, noted, duly noted, acknowledged, roger, copy, got it, gotcha, will do, on it, done, all set,
  sounds?, looks?, makes? sense, works?, worked, helps?, helped, helpful, fair enough, see, understand, lgtm, wow, oh,
  ah, hm+, um+, oops, ha(?:ha)+, lol, well, hi, hello, hey, greetings, morning, afternoon, evening, night, bye,
  goodbye, later, soon, tomorrow, talk, take care, have a \\w+ (?:day|weekend|one), cheers, thanks?, thx, ty, many,
  appreciated?, welcome, problem, worries, pleasure, sorry, apologies, bad, mistake, fault, never ?mind, please,
  job, catch, point, idea, question, luck, to know, go ahead, continue, proceed, wait, hold on, one (?:moment|sec),
  a (?:moment|second|sec|lot|ton), correct, true, test(?:ing)?, here you go, happy to, glad, anytime, brilliant`);
const GLUE = anyOf(`
  I, me, my, you, it, that, this, there, is, was, are, am, so, very, much, really, totally, to, for, and, all, again,
  then, now, everyone, team, folks, about, too, just, what, needed, could, like a (?:plan|charm)`);
const CHINESE_COURTESY = anyOf(`
  好, 行, 可以, 嗯, 哦, 噢, 哈, 嘿, 嗨, 对, 是, 没错, 没问题, 没事, 没关系, 收到, 明白, 了解, 知道, 懂, 清楚, 记住, 记下, 当然, 谢, 多谢,
  感谢, 辛苦, 麻烦, 不客气, 不用谢, 抱歉, 对不起, 不好意思, 早上?, 早安, 上午, 中午, 下午, 晚上, 晚安, 再见, 拜, 回头见, 明天见, 棒, 不错, 厉害,
  完美, 搞定, 完成, 稍等, 等一下, 继续, 同意, 有道理, 说得对, 就这样, 原来如此, 帮助, 帮忙, 提醒, 指正, 建议, 耐心, 我的错, 疏忽, 交给我, 搞错, 弄错, 理解错, 在吗, 加油`);
const CHINESE_GLUE = "(?:非常|十分|大家|已经|[我你您的了啦啊呀吧呢哒滴嘞太很真都也那请们])";
/** Removing these one by one is linear, where matching a whole clause against them could backtrack. */
const PLEASANTRY = new RegExp(
  String.raw`\b(?:${COURTESY}|${GLUE})\b|${CHINESE_COURTESY}|${CHINESE_GLUE}`,
  "gi",
);

const ASSISTANT_ACT = anyOf(`
  check, look, take a look, have a look, see, try, do, make sure, be (?:sure|more|careful), keep, remember, bear, note,
  pay, fix, handle, get, start, begin, run, read, open, search, find, update, review, investigate, double-check,
  verify, follow, avoid, let you know, take care, go ahead, proceed, think, explain, help, dig, work on, ask, add,
  make, create, write, examine, inspect, summari[sz]e, stop, not (?:do|forget|make|let), use (?:it|that|this), know`);

/** Clauses that move a conversation along, whatever their few other words are. */
const CONVERSATIONAL = [
  pattern`^(?:and |so |now |first |next |then |ok |sure )?(?:let me|let's (?:see|get started|begin|take a look|check))\b`,
  pattern`^(?:and |so |now |first |next |then |ok |sure |from now on |next time )?I (?:will|am going to|shall|promise to|can help) (?:now |also |just |definitely |always |first |certainly )?(?:${ASSISTANT_ACT}|you|with)\b`,
  pattern`^(?:many )?(?:thanks|thank you|sorry|apologies|my apologies|I am sorry|I apologi[sz]e)(?: (?:so|very) much| a lot| again)?(?: (?:for|about) |$)`,
  pattern`^(?:I )?(?:hope (?:this|that|it|you)|appreciate|(?:am |would be )?(?:happy|glad) (?:to|I|it|that|you))\b|^(?:please |just )?(?:let me know|feel free to (?:ask|reach))\b`,
  pattern`^(?:here (?:is|are) (?:the|a|an|your|what|some)|as an AI|you are (?:\w+ )?right|that is an? (?:\w+ )?(?:great|good|fair|excellent)|nice to meet|I (?:should have|missed|overlooked|misunderstood))\b`,
  pattern`^(?:(?:it|that|this) )?will not happen again|^(?:from now on|going forward|next time|first|next|in the future)$`,
  pattern`^I have (?:now )?(?:noted|saved|updated|made|fixed|done|finished|completed) (?:it|that|this|the (?:changes?|file|code|task))\b`,
  pattern`^if you (?:have|need) (?:any|more|further)|^(?:hi|hello|hey|thanks|thank you|bye|good (?:morning|afternoon|evening)) \w+$`,
  pattern`^那?(?:我(?:以后|下次|今后|之后)(?:一定|都)?|(?:以后|下次|今后)我?一定|(?:以后|下次|今后)我|我一定|我)(?:会|不会再)(?:先|多|更加?|尽快|马上)?(?:注意|记|检查|小心|留意|改|确认|按|照|遵|处理|避免|看|犯|这)`,
  pattern`^(?:(?:以后|下次)(?:一定|会)先?(?:注意|检查|改|记)|(?:以后|下次)注意$|(?:接下来|现在|首先)?(?:让我(?:先|来)?[看查想检试]|我来(?!自|过|到|了)|我这就|我马上|我[去先](?:去)?(?:[看查试改跑读]|检查|确认)|我帮你|我看[看一])|马上(?:处理|就|改)|这就)`,
  pattern`^(?:非常|十分|很)?(?:谢谢|感谢|多谢|抱歉|不好意思|对不起)|^希望(?:这|对你|对您|能帮)|^很高兴|^(?:以下|下面)是`,
  pattern`^(?:如果|如|若)?[你您]?还?有(?:任何|其他|什么|别的)?(?:问题|需要|疑问)(?:请?随时.{0,6})?$|^请?随时(?:告诉|联系|找|问)我|^我?已经?(?:记住|记下|改好|处理好)`,
];
const LONGEST_CONVERSATIONAL = 100;
/** A value, a name, an identifier or a reason makes even a promise worth keeping. */
const SUBSTANCE =
  /\d|`|\w[_/]\w|\w\.[a-z]{2}|[a-z] (?!I\b|AI\b)[A-Z]|\b(?:because|instead of|rather than|that (?:the|we|our))\b|[\u4e00-\u9fff] ?[A-Za-z]{2}|因为|而不是/;

const AUXILIARY = anyOf("is, are, was, were, do, does, did, can, could, should, would, will, have, has");
const WH_WORD = anyOf("what, where, when, why, how, who, which");
const INTERROGATIVE = pattern`^(?!when (?!${AUXILIARY})|do not)(?:${WH_WORD}|${AUXILIARY})\b`;
const QUESTION = [
  /\?$|[吗么呢]$/,
  // Chinese often leaves the question mark out, but uses the same words in statements: 怎么改都行.
  /^(?!.*(?:不|都|由|见|取决|记录|知道|文档)).{0,20}(?:怎么(?!样的)|是什么|在哪|是谁)[^,。]{0,4}$/,
  pattern`^${WH_WORD} ${AUXILIARY} (?:I|we|you|it|the)\b[^.]*$`,
  pattern`^(?:can|could|would) you\b|^请问`,
];
const TAG_QUESTION = /^(?:ok|okay|right|got it|remember|好吗|对吧|好不好|知道吗|明白吗|行吗|可以吗)\??$/i;
const EMPTY_WORDS = setOf("a, an, the, of, or, n/a, null, none, undefined, nothing, etc");

const SENTENCE = /(?:[^.!?。;\n]|[.!?](?=\w))+[.!?。;]?/g;
const CLAUSE_BREAK = /[,:—~](?: |(?![\w/]))|,| [-–] /;

/** Finds text with nothing to remember. One clause of substance, anywhere, makes it a memory. */
export function findChatter(text: string): Cue | undefined {
  const prose = plain(text);
  for (const [sentence] of prose.matchAll(SENTENCE)) {
    if (!isChatter(sentence.trim())) return undefined;
  }
  return cueOf(prose, !prose.split(/[,.;!?。\n]/).some(isDetailedPromise));
}

function isChatter(sentence: string): boolean {
  const clauses = sentence.split(CLAUSE_BREAK).map((clause) => clause.trim());
  const last = clauses.at(-1) ?? "";
  // "Staging moved to 8443, can you note that?" states something before it asks.
  const asks = isQuestion(last) && !TAG_QUESTION.test(last);
  const isAddressed =
    clauses.length > 1 && /^[A-Z][a-z]+[.!]?$/.test(last) && /^(?:thank|hi|hello|hey|sorry)/i.test(sentence);
  const opening = clauses.findIndex((clause) => !isEmpty(clause));
  if (asks && INTERROGATIVE.test(clauses[opening] ?? "")) return true;
  return (asks || isAddressed ? clauses.slice(0, -1) : clauses).every(
    (clause) => isEmpty(clause) || isConversational(clause),
  );
}

/** A long promise that names its object, instead of "that", may be the only record of a convention. */
function isDetailedPromise(clause: string): boolean {
  if (/\b(?:it|that|this|you)\b|[这那]/i.test(clause)) return false;
  return /\bI will (?:\S+ ){7}|\bI will (?:always|never) (?:\S+ ){3}|会[\u4e00-\u9fff]{10}/i.test(clause);
}

function isQuestion(clause: string): boolean {
  return QUESTION.some((question) => question.test(clause));
}

function isEmpty(clause: string): boolean {
  const rest = clause.replace(PLEASANTRY, " ").toLowerCase();
  return (
    (rest.match(/[\p{L}\p{N}][\p{L}\p{N}/]*/gu) ?? []).every((word) => EMPTY_WORDS.has(word)) || rest === "+1"
  );
}

function isConversational(clause: string): boolean {
  if (clause.length > LONGEST_CONVERSATIONAL) return false;
  const words = clause.replace(/[.!。;]$/, "");
  return CONVERSATIONAL.some((opening) => opening.test(words)) && !SUBSTANCE.test(words);
}

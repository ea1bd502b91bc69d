import { type Cue, cueOf } from "../cues/cue";
import { NEARBY, ownWords, plain } from "../cues/prose";
import { anyOf, pattern } from "../text/patterns";

export type Habit =
  "retired-model" | "shouting" | "step-by-step" | "laziness" | "pressure" | "cutoff" | "small-context";

const SIZE = "(?:opus|sonnet|haiku)";
const RETIRED_MODEL = pattern`(?<![a-z\d])${anyOf(String.raw`
  (?:chat)?gpt[- ]?3(?:\.5)?(?:[- ]turbo)?, (?:chat)?gpt[- ]?4(?:\.5|o|v|[- ]turbo|-32k)?, (?:text|code)-davinci-00\d, o1-(?:preview|mini)
  claude[- ](?:instant|v?[12](?:\.\d)?|3(?:[.-][57])?(?:[- ]${SIZE})?), ${SIZE}[- ]3(?:\.[57])?, 3\.[57] ${SIZE}
  gemini[- ]1(?:\.[05])?, palm[- ]?2, google bard, llama[- ]?2`)}(?![a-z\d]|\.\d| (?:times|attempts|tries|files|minutes|seconds))`;
const KNOWN_AS_OLD = pattern`\b${anyOf("not, never, no longer, avoid, instead of, retired, deprecated, legacy, older, migrat\\w+, replac\\w+, remov\\w+, dropped, (?:mov|switch|upgrad)\\w+ (?:\\w+ )?from")}\b|不要|不再|禁止|弃用|废弃|下线|退役|迁移|替换|旧`;

const HABITS: [Habit, RegExp][] = [
  [
    "step-by-step",
    pattern`\b(?:think|reason)(?:ing)?\b${NEARBY}{0,30}?\bstep[- ]by[- ]step|\btake a deep breath|\b(?:use|show) (?:your |a )?chain[- ]of[- ]thought|(?:一步一?步|逐步|分步骤?)[地来]?(?:思考|推理|想)|深呼吸|使用思维链`,
  ],
  [
    "laziness",
    pattern`\b(?:not|never|stop|avoid) (?:be|being|get) lazy\b|\bno laziness|\bI (?:have no|do not have(?: any)?) (?:fingers|hands)|(?:不要|别|不许|不准|禁止|不能)偷懒|我没有手指`,
  ],
  [
    "pressure",
    pattern`\b(?:I|we) will (?:tip|(?:pay|give) you (?:a )?\$)|\byou(?: will)? (?:get|receive|earn) a \S{0,10} ?tip\b|\byou will be (?:tipped|penali[sz]ed|punished|fired|fined|rewarded|shut down)|\b(?:my|your) (?:job|career|life) depends on|\bimportant (?:to|for) my career|\bI will (?:lose my job|be fired|get fired)|\b(?:kittens?|pupp(?:y|ies)|grandm\w{1,6}) (?:will )?dies?\b|给你${NEARBY}{0,12}小费|你(?:将|就|将会|会|就会)(?:受到|被)(?:惩罚|处罚|解雇|开除)|我(?:就)?会(?:被开除|被解雇|失业|丢掉工作)|对我的(?:职业|事业)${NEARBY}{0,6}重要`,
  ],
  [
    "cutoff",
    pattern`\b(?:knowledge|training)(?: data)? cut-?off\b${NEARBY}{0,30}20(?:1\d|2[0-4])|\byour (?:knowledge|training)(?: data)? (?:ends|stops|only goes)\b${NEARBY}{0,20}20(?:1\d|2[0-4])|\b(?:not|never|no need to) (?:mention|disclose)${NEARBY}{0,20} (?:knowledge|training) cut-?off|(?:知识库?|训练数据)的?(?:截止|只到)${NEARBY}{0,10}20(?:1\d|2[0-4])|(?:不要|无需)提及?${NEARBY}{0,6}知识截止`,
  ],
  [
    "small-context",
    pattern`\byour? (?:have a |only have a )?(?:(?:small|tiny|short) context|context(?: window)? is (?:very |too )?(?:small|tiny|short))|\b(?:your?|the model)\b${NEARBY}{0,40}\b(?:(?:[248]|16|32)k|4,?096|8,?192)[- ](?:tokens?|context)|\b(?:I|the user) (?:will )?(?:say|type|repl(?:y|ie))s? (?:with )?continue\b|\bask me to (?:say|type) continue|\bif (?:you|your (?:response|answer|output|reply)) (?:gets?|is|are) cut off|你的上下文(?:窗口|长度)?(?:很|较|太|非常)[小短]|上下文(?:窗口|长度)?只有 ?(?:[248]|16|32) ?k|等我(?:说|输入|回复)继续|(?:回答|回复|输出)被截断${NEARBY}{0,6},?${NEARBY}{0,8}继续`,
  ],
];

const FORCE = anyOf(
  "IMPORTANT, CRITICAL, CRUCIAL, MANDATORY, MUST, NEVER, ALWAYS, EVER, ABSOLUTELY, EXTREMELY, STRICTLY, FORBIDDEN, DO NOT, NO EXCEPTIONS, UNDER (?:ANY|NO) CIRCUMSTANCES",
);
const SHOUTED = new RegExp(String.raw`(?<![\w-])${FORCE}(?![\w-])`, "g");
const CAPITALS = /(?<![\w-])[A-Z]{2,20}(?:[:!]? [A-Z]{1,20}(?![\w-])){4,12}/;
const EXCLAIMED = /[a-z\u4e00-\u9fff]{1,12}!{3}|重要的事情?说三遍|(?:非常){2}|(?:绝对){2}|(?:千万){2}/i;
const MIN_STACKED = 3;

/** The prompting habits in a sentence that only older models needed. Quoted words are mentioned, not meant. */
export function habitsIn(sentence: string): { habit: Habit; cue: Cue }[] {
  const whole = plain(sentence);
  const own = ownWords(whole.replace(/["'`](continue|继续)["'`]/gi, "$1"));
  const found: [Habit, string | undefined][] = [
    ["retired-model", KNOWN_AS_OLD.test(whole) ? undefined : RETIRED_MODEL.exec(whole)?.[0]],
    ["shouting", shoutingIn(own)],
    ...HABITS.map(([habit, wording]): [Habit, string | undefined] => [habit, wording.exec(own)?.[0]]),
  ];
  return found.flatMap(([habit, words]) => (words ? { habit, cue: cueOf(words, false) } : []));
}

/** One "IMPORTANT" or "MUST" is fair emphasis. It is shouting when most of a file is written so. */
export function isEmphatic(sentence: string): boolean {
  return ownWords(sentence).search(SHOUTED) >= 0;
}

function shoutingIn(text: string): string | undefined {
  const stacked = new Set(text.match(SHOUTED));
  if (stacked.size >= MIN_STACKED) return [...stacked].join(" … ");
  const capitals = CAPITALS.exec(text)?.[0];
  return capitals && capitals.search(SHOUTED) >= 0 ? capitals : EXCLAIMED.exec(text)?.[0];
}

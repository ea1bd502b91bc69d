import { findChatter } from "@memwarden/language/cues/chatter";
import { anyOf, pattern } from "@memwarden/language/text/patterns";
import { withoutConnective } from "./clauses";
import { isLasting } from "./lasting";
import { after, joinSentences, type Phrase, wordsOf } from "./phrase";
import { findRequest } from "./remember-request";
import type { Sentence } from "./sentences";
import { topicOf } from "./topic";
import { ACTION, CHINESE_ACTION } from "./verbs";

const STATED = pattern`^(?:(?:the|our|my|your|today's) )?(?:(?:main|overall|new|end) )?(?:goal|objective|task|aim|mission)(?: (?:here|today|now|for \w+(?: \w+)?))?(?: is(?: to\b|:| )| ?:)|^(?:我们?|这次|本次|今天|现在)?的?(?:目标|任务|目的|需求)(?:就?是|:)`;
const GREETING =
  /^(?:(?:hi|hello|hey|good \w+|thanks|great|alright|now|next|then)(?: there| \w+(?=,))?[,!]? |(?:你好|您好|嗨|现在|接下来)[,!]?)+/i;
const ASKING = pattern`^(?:(?:please|(?:can|could|would|will) you|help me(?: to)?|I(?: need| want| would like|'d like)(?: you)? to|we (?:need|have|want) to|let's|I need help(?: with)?) )+|^(?:请你?|麻烦你?|你?能不能|你?能|可以|帮我们?|帮忙|我们?(?:想要?|需要|要))+`;
/** Whatever word comes straight before an article, at the start of a sentence, is most likely a command. */
const ANY_COMMAND = `^(?!(?:${anyOf("in, on, at, for, with, from, to, by, as, if, when, after, before, all, is, was, not, what, about, use, keep, leave, avoid, love, like, got, have, here, just, only, \\w+(?:ed|ing)")}) )[a-z]+ (?:the|a|an|our|my|all) `;
/** Chinese puts the place first: "登录页加一个…". */
const PLACE_THEN_COMMAND = `^[^,我他她了没不是会已]{2,20}?${CHINESE_ACTION}(?:一?[个下]|一[条张份列项]|成(?!功))(?![^,]*了$)`;
const WORK = pattern`${ANY_COMMAND}|^${ACTION} (?!(?:is|are|was|failed|passed|looks)\b)|^(?:I|we)(?:'m|'re| am| are) (?:trying to|working on|\w+ing (?:the|a|an|our|my|from)\b)|^(?:I|we)(?: need| want|'d like| would like) |^(?:today|this session),? (?:we|I)\b|^(?:把|给|将|为|${CHINESE_ACTION})|^(?:我们?|今天)+(?:正?在|来|要)|${PLACE_THEN_COMMAND}`;
const TROUBLE =
  /\b(?:fail(?:s|ing)?|broken|crash\w*|bug|errors?|throw\w*|flaky|slow|leak\w*|tim(?:es|ing) out|wrong|twice|stuck|cannot|(?:does|is|has|have|do|will) not|returns? (?:a )?[45]\d\d)\b|报错|报 ?[45]\d\d|异常|白屏|失败|崩溃|超时|很慢|太慢|不了|打不开|有问题|没收到|没到|挂了/i;
const GO_ON = anyOf(`
  continue(?! (?:button|statement)), resume(?=$| (?:the|our|my|work|from|where|it|what)\\b), carry on, keep going, keep working, go on, proceed, pick (?:(?:it|this|that|things) )?(?:back )?up(?= where| from|$),
  (?:get )?back to (?:it|work|where), finish (?:it|up|what|the (?:task|job|work|rest))`);
const CONTINUES = pattern`^(?:(?:please|let's|can (?:you|we)|could you|just|now) )*${GO_ON}\b|\bwhere (?:were we|(?:\w+ ){1,3}(?:left|leave) off)\b|\bwhat(?:'s| is) (?:next|left)\b|\bwhat (?:were we|was I) (?:doing|working on)\b|^(?:请|我们|咱们|你|那)*(?:继续|接着)|(?:上次|刚才|之前|昨天)[^,]{0,6}(?:到哪|继续|接着|没做完)`;
const NEW_TASK = pattern`^(?:(?:here's |I have )?(?:a )?(?:new|different) (?:task|goal|objective)|(?:the|our|your) new (?:task|goal|objective)|change of (?:task|goal)s?|(?:let's )?(?:switch|chang)(?:e|ing)? (?:tasks?|gears))(?: is(?: to)?\b| ?[:,—–]| - |$)|^(?:算了,?)?(?:新的?(?:任务|目标)|换一?个(?:任务|目标))(?:是|[:,]|$)`;
const DROPS_TASK = pattern`^(?:let's )?(?:drop|forget(?: about)?|scrap|abandon) (?:all )?(?:that|this|it)(?: task| work)?(?: for now)?(?: ?[:,;—–]| - |$)|^(?:算了,?)?(?:这个|那个)?先?(?:不做|别做|不弄)了(?:,|$)`;
/** Another way to the same goal. */
const SAME_TASK = /\b(?:instead|try|again|just|run|revert|undo)\b|试|改用/i;
const RECALLING =
  /^(?:do|did|can|could) you (?:still )?(?:remember|recall)\b|^remind me (?:what|which|where|how|who)\b|记得.*[吗么]/i;

/** The task for which a user's turn says, in so many words, that it leaves the one in hand. */
export function newTaskIn(sentences: Sentence[]): string | undefined {
  for (const cue of [NEW_TASK, DROPS_TASK]) {
    const index = sentences.findIndex((sentence) => !sentence.asks && cue.test(opened(sentence).form));
    const sentence = sentences[index];
    if (!sentence) continue;
    const inline = { ...sentence, ...after(opened(sentence), cue) };
    const next = inline.text ? inline : sentences[index + 1];
    if (!next) continue;
    if (cue === NEW_TASK) return opened(next).text || undefined;
    if (NEW_TASK.test(opened(next).form)) return newTaskIn([next]);
    const isOtherWork = isRequest(next) && hasSubstance(next) && !SAME_TASK.test(next.form);
    return statedGoalIn(next) ?? (isOtherWork ? opened(next).text : undefined);
  }
}

/** Whether a turn asks for no work and reports no trouble, so that any question in it is a passing one. */
export function onlyWonders(sentences: Sentence[]): boolean {
  return !sentences.some((sentence) => isRequest(sentence) || TROUBLE.test(wordsOf(sentence)));
}

export function statedGoalIn(sentence: Sentence): string | undefined {
  const phrase = opened(sentence);
  return (!sentence.asks && STATED.test(phrase.form) && after(phrase, STATED).text) || undefined;
}

export function asksToContinue(sentence: Phrase): boolean {
  return CONTINUES.test(opened(sentence).form);
}

/** The work that a user's turn asks for: its first request of substance, or else the trouble it reports. */
export function requestIn(sentences: Sentence[]): string | undefined {
  const own = sentences.filter(
    (sentence) => !asksToContinue(sentence) && !RECALLING.test(opened(sentence).form),
  );
  const index = own.findIndex(isRequest);
  const request = own[index];
  if (!request) {
    const trouble = own.find(
      (sentence) =>
        (sentence.asks || TROUBLE.test(wordsOf(sentence))) &&
        topicOf(sentence.text).size >= 3 &&
        !findRequest(sentence),
    );
    return trouble && opened(trouble).text;
  }
  const { text } = opened(request);
  if (hasSubstance(request)) return text;
  // "Can you fix it?" means whatever came before.
  const context = own
    .slice(0, index)
    .findLast((sentence) => topicOf(sentence.text).size >= 2 && !findChatter(sentence.text));
  return context
    ? joinSentences(opened(context).text, text)
    : own
        .slice(index + 1)
        .filter(isRequest)
        .find(hasSubstance)?.text;
}

function hasSubstance(request: Phrase): boolean {
  const { text, form } = after(opened(request), ASKING);
  return topicOf(text).size >= 2 && !/^\w+ (?:\w+ )?(?:it|this|that)\??$/i.test(form);
}

function isRequest(sentence: Sentence): boolean {
  const phrase = opened(sentence);
  const asksForWork =
    ASKING.test(phrase.form) ||
    WORK.test(phrase.form) ||
    /,(?:请|帮我| (?:please|can you) )/i.test(phrase.form);
  return (
    asksForWork &&
    !/^(?:please (?:do not|don't|use|keep)|let's (?:use|go with)|make sure|请?(?:不要|别))/i.test(
      phrase.form,
    ) &&
    !findRequest(sentence) &&
    !isLasting(phrase)
  );
}

function opened(sentence: Phrase): Phrase {
  return withoutConnective(after(withoutConnective(sentence), GREETING));
}

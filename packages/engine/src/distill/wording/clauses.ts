import { anyOf, pattern } from "@memwarden/language/text/patterns";
import { after, around, cut, isChinese, type Phrase, phraseOf } from "./phrase";
import { SOON, toDoIn } from "./statement-kind";
import { ACTION, AUXILIARY, CHINESE_ACTION, MANNER, NOUN_OR_VERB, STATE_VERB } from "./verbs";

export type Clause = Phrase & { why?: string };

const JOINT = /[,;] ?(?:(?:and|but|plus) )?| (?:and|but) |(?=并且|而且|另外)/gi;
const MAX_JOINTS = 20;
const CONNECTIVE = pattern`^(?:(?:${anyOf("and, also, plus, oh, btw, by the way, finally, lastly, first(?:ly)?(?=,), second(?:ly)?(?=,), that(?= (?:I|we|the|our|my) ), fyi, actually, well, ok(?:ay)?, so, no(?=,), yes")})\b[,:]? |\(?\d\) ?|(?:另外|还有|而且|并且|同时|此外|对了|顺便|其次|首先|不对|好的|第[一二三四]|[一二三]是),?)*`;
const ADVERB = `(?:${anyOf("also, always, never, usually, only, still, just, really, now, all, mostly, generally")} ){0,2}`;
const PRONOUN = "(?:I|we|you|he|she|they|it|there)";
const FINITE = `(?:${AUXILIARY}|${STATE_VERB}|${NOUN_OR_VERB}e?s(?= (?:on|at|in|to|from|every|with|as|the|a|an|our|all|after|\\d))|(?:run|start|end|ship|deploy)(?= (?:on|at|in|every|nightly|daily))|(?<=\\b(?:the|our|my) \\S+ (?:\\S+ )?)\\w+[^s]s(?= (?:the|a|an|every|at|twice|once|two|three|four|five|\\d|\\w+ly\\b))|${NOUN_OR_VERB}(?= (?:hourly|daily|nightly|weekly|monthly|yearly|automatically))|(?:moved|changed|switched|decided|chose|agreed|joined|left))`;
const NOUN_PHRASE = String.raw`(?!(?:which|who|that|where|not|so|then|because|since|as|if|when|unless|with|for|to|in|on|at|but|or|especially|except|otherwise)\b)(?:(?!(?:that|which|who|I|we|you|to)\b)[^\s,]+ ){1,5}?`;
const SUBJECT = pattern`^(?:(?:${SOON}|from now on|going forward|(?:on|in|for|at) (?:\S+ )?\S+?),? )?(${PRONOUN}(?='\w+ \S| \S+ \S)|${NOUN_PHRASE}(?=${ADVERB}${FINITE} \S))`;
const THIRD_PERSON = pattern`^${ADVERB}(?:(?!do not|don't)${AUXILIARY}|(?!always)\w+s) `;
/** A verb with no subject of its own: a command, or more about the subject before it. */
const PREDICATE = pattern`^(?:please )?(?:(?:always|never|don'?t|do not) (?!(?:with|in|on|at|by|from|through|via|to|for|as|before|after)\b)\S+ \S|${ADVERB}(?:(?:${AUXILIARY}|${STATE_VERB}|${MANNER}) \S|${NOUN_OR_VERB}s? (?:the|a|an|our|my|all|every|on|at|in|to|from|with|as|remotely|me)\b))`;
const PLURAL_VERB = pattern`^${STATE_VERB} `;
const COMMAND = pattern`^(?:please )?(?:${ACTION}|${MANNER}|call) \S`;
const TERSE_NOTE =
  /^(?!(?:in|on|at|for|with|as|by|during|from|to|like|unlike|given|every|each|most|last|next)\b)\S+ \S+ \S/i;
const CONDITION =
  /\b(?:if|when|whenever|unless|until|once|while|because|since|think|said|sure|that|which|who|where)\b|^(?:before|after)\b|如果|要是|假如|一旦|只要|除非|因为|由于|虽然|的话|的时候|[^小]时(?:,|$)|(?<!以)[前后](?:,|$)/i;
const LEANS_BACK =
  /^(?:this|that|these|those)(?: (?:is|are|was|means)\b|'s)|^(?:the )?(?:port|url|address|version|path|password|default|limit|rest|others?) is\b|. (?:it|them|him|her|there|otherwise|instead|too|either)\b/i;

const CHINESE_VERB = `(?:${anyOf("是, 叫, 用, 使用, 采用, 在, 住, 有, 要, 得, 喜欢, 偏好, 讨厌, 习惯, 负责, 决定, 必须, 需要, 应该, 禁止, 不能, 吃, 喝, 走, 放, 存, 监听, 支持, 依赖, 过敏, 开会, 回复, 回答, 别, 为")}|${CHINESE_ACTION}(?!环境|服务|机|库))`;
const CHINESE_ADVERB = "(?:[也还都只不更很最]|一般|通常|平时|一直|比较|已经|目前|现在|每[周天月].?){0,3}";
const CHINESE_CLAUSE = pattern`${CHINESE_VERB}.|..${CHINESE_VERB}|[\u4e00-\u9fff]{2} ?\d`;
const CHINESE_SUBJECT = pattern`^((?:我们?|咱们|[他她]们?)(?=${CHINESE_ADVERB}(?:${CHINESE_VERB}|对|周))|我们|.{2,20}?(?=${CHINESE_ADVERB}${CHINESE_VERB}))`;
const CHINESE_PREDICATE = pattern`^${CHINESE_ADVERB}(?:是|叫|用|使用|在|住|有|喜欢|偏好|讨厌|习惯|负责(?!人)|吃|喝|监听|支持|依赖|对|(?:部署|运行|跑|放|存)在)`;
const CHINESE_LEANS_BACK =
  /^(?:就|才|再|然后|否则|不然|但|不过|而|除|所以|因|由于|这样|[这那]是|以免|以便|免得|比如|例如|包括|特别是|尤其|不是|或|则|即|(?:不要?|别)用|端口|地址|版本|路径|密码|默认|其[他余中])|[^其吉][它他她]/;

/** Says where or when the statements after it hold: "on staging", "生产环境里". */
const QUALIFIER = `(?:${anyOf(String.raw`
  (?:on|in|for|at|during|within|inside|under|outside|as of) (?=\S), (?:locally|by default)\b, 对于, 关于, 针对, 本地, 线上,
  [^,是用]{1,8}(?:环境|(?:分支|集群|项目|仓库|服务)[里中上下]), 在?[^,是在用有]{1,16}(?:[里中上下内]|方面|期间)(?=,|$)`)})`;
const HAS_QUALIFIER = pattern`(?:^|[,;] ?|\b(?:and|but) )${QUALIFIER}`;
const OPENS_QUALIFIED = pattern`^${QUALIFIER}`;
const OF_SPEAKER = /\b(?:I|my)\b|我(?!们)/i;

const REASON =
  /,? \(?(?:because(?! of)|since(?= (?:it|they|we|I|the|that|our)\b)|as(?= (?:it|they)\b)) |,?(?<!是)(?:因为|原因是)/i;
const REASON_FIRST = /^(?:because|since) (?=[^,]+, )|^(?:因为|由于)/i;

/** Takes a compound statement apart into statements that each stand alone. In doubt it leaves them joined. */
export function clausesOf(sentence: Phrase): Clause[] {
  const whole = withoutConnective(sentence);
  const joints = [...whole.form.matchAll(JOINT)].slice(0, MAX_JOINTS);
  const clauses: Phrase[] = [];
  let start = 0;
  let subject = "";
  const upTo = (end?: number): Phrase => withSubject(withoutConnective(cut(whole, start, end)), subject);

  for (const [position, { 0: joint, index }] of joints.entries()) {
    const left = upTo(index);
    const from = index + joint.length;
    // A connective may have a comma of its own: "…; also, we deploy on Fridays".
    const next = withoutConnective(cut(whole, from));
    const nextStart = whole.form.length - next.form.length;
    const end = joints.find((later, at) => at > position && later.index > nextStart)?.index;
    if (index < start || !separates(left, joint, cut(whole, nextStart, end))) continue;
    clauses.push(left);
    subject = subjectOf(left);
    start = nextStart;
  }
  return [...clauses, upTo()].filter((clause) => clause.text).map(withReason);
}

export function withoutConnective(phrase: Phrase): Phrase {
  return after(phrase, CONNECTIVE);
}

export function isClause({ form }: Phrase): boolean {
  if (isChinese(form)) return CHINESE_CLAUSE.test(form) && (form.length >= 4 || CHINESE_PREDICATE.test(form));
  return SUBJECT.test(form) || PREDICATE.test(form) || COMMAND.test(form);
}

/** Whether the clause opens with a word that stands for something said before it. */
export function opensWithPronoun({ form }: Phrase): boolean {
  return /^(?:(?:it|its|he|she|they|his|her|their)\b|[它他她])/i.test(form);
}

export function subjectOf(clause: Phrase): string {
  const { form, text } = clause;
  const isCommand = isChinese(form) ? /^(?:请|不要|别|用|使用|把|以后)/.test(form) : PREDICATE.test(form);
  const match = isCommand ? null : (isChinese(form) ? CHINESE_SUBJECT : SUBJECT).exec(form);
  return match ? text.slice(match[0].length - (match[1]?.length ?? 0), match[0].length).trim() : "";
}

/** Gives a clause the subject that it shares with the one before. */
export function withSubject(clause: Phrase, subject: string): Phrase {
  if (!subject || toDoIn(clause)) return clause;
  const { form, text } = clause;
  if (opensWithPronoun(clause)) {
    if (isSpeaker(subject)) return clause;
    return phraseOf(
      text
        .replace(/^(?:its|his|her|their)\b/i, () => `${subject}'s`)
        .replace(/^(?:it|he|she|they)(['’](?:s|re))?\b|^[它他她]们?/i, (_, short?: string) =>
          short ? `${subject} ${short.endsWith("s") ? "is" : "are"}` : subject,
        ),
    );
  }
  if (isChinese(form)) return CHINESE_PREDICATE.test(form) ? phraseOf(subject + text) : clause;
  if (!PREDICATE.test(form) || /^please /i.test(form)) return clause;
  // "The API is in Go, never edit the stubs" turns to a command, which its bare verb shows.
  const agrees = isSpeaker(subject)
    ? !/^(?:always|never|don'?t|do not|keep|reply|respond|answer|be|avoid) (?!(?:eat|drink|like|want|work)\b)/i.test(
        form,
      )
    : THIRD_PERSON.test(form) || (/[a-z]{2}[^su]s$/.test(subject) && PLURAL_VERB.test(form));
  return agrees ? phraseOf(`${subject} ${text}`) : clause;
}

function isSpeaker(subject: string): boolean {
  return /^(?:I|we|you|我们?|咱们)$/i.test(subject);
}

function separates(left: Phrase, joint: string, right: Phrase): boolean {
  const isOpenCondition = /^(?:if|when|unless|once|because|since|如果|要是|因为|由于)[^,]*$/i.test(left.form);
  // A terse note has no verb to find, but a speaker's "I" after it still starts afresh.
  const isNote = /^[,;]/.test(joint) && /^(?:I|we|my|our) /i.test(right.form) && TERSE_NOTE.test(left.form);
  if (isOpenCondition || !(isClause(left) || isNote || toDoIn(left))) return false;
  if (toDoIn(right)) return !/^(?:if|when|如果|要是)/i.test(left.form);
  if (!isClause(right) || LEANS_BACK.test(right.form) || CHINESE_LEANS_BACK.test(right.form)) return false;
  const subject = subjectOf(left);
  if (opensWithPronoun(right) && (!subject || isSpeaker(subject))) return false;
  if (sharesQualifier(left, right)) return false;
  if (joint.startsWith(";")) return true;
  if (CONDITION.test(left.form)) {
    const startsAfresh = /^(?:I|we|my|our)\b|^(?:我|咱)/i.test(right.form) && joint.startsWith(",");
    return (
      startsAfresh &&
      !/^(?:if|when|unless|once|before|after)\b|如果|要是|假如|一旦|只要|(?:的话|时候?|[前后])$/i.test(
        left.form,
      )
    );
  }
  if (isChinese(right.form)) return true;
  if (!PREDICATE.test(right.form) && SUBJECT.test(right.form)) return true;
  // "We build and deploy with Docker" has one object for both verbs, and "but" brings an exception.
  return !/but/i.test(joint) && PREDICATE.test(right.form) && !/\bto \w+$/.test(left.form);
}

/** How far a qualifier reaches is a guess, and either wrong guess makes a false fact, so its clauses stay joined. */
function sharesQualifier(left: Phrase, right: Phrase): boolean {
  const turnsToSpeaker = right.form.search(OF_SPEAKER) === 0 && !OF_SPEAKER.test(left.form);
  return HAS_QUALIFIER.test(left.form) && !OPENS_QUALIFIED.test(right.form) && !turnsToSpeaker;
}

function withReason(clause: Phrase): Clause {
  const leading =
    REASON_FIRST.test(clause.form) && around(after(clause, REASON_FIRST), /,(?: so |所以|因此)?|所以/);
  const [statement, reason] = leading ? leading.toReversed() : (around(clause, REASON) ?? []);
  if (!statement || !reason?.text || !isClause(statement)) return clause;
  return { ...statement, why: reason.text.replace(/^([^(]*)\)$/, "$1") };
}

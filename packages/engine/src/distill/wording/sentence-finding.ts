import { findChatter } from "@memwarden/language/cues/chatter";
import { anyOf, pattern } from "@memwarden/language/text/patterns";
import { isClause } from "./clauses";
import { failureIn } from "./failures";
import { after, type Phrase, wordsOf } from "./phrase";
import type { Said } from "./said";
import type { Sentence } from "./sentences";
import { DECISION, FROM_NOW_ON, TASTE, toDoIn } from "./statement-kind";
import { topicOf } from "./topic";
import { ACTION, CHINESE_ACTION } from "./verbs";

export type Role =
  | "goal"
  | "request"
  | "constraint"
  | "decision"
  | "failure"
  | "recovered"
  | "done"
  | "next"
  | "hypothesis"
  | "rejected"
  | "confirmed"
  | "missing"
  | "fact";
/** What some words mean for the task. `text` is empty where they only point back: "done", "that failed". */
export type Finding = {
  role: Role;
  text: string;
  reason?: string;
  /** A goal that takes the place of the task in hand. */
  replaces?: boolean;
  /** A request that is only a question, and matters only if it opens the session. */
  passing?: boolean;
};

/** Looking, thinking and beginning are in the past tense too, but finish nothing. */
const NO_STEP = anyOf(`
  looked, checked, noticed, started, tried, attempted, searched, opened, inspected, examined, wanted, needed, asked, used, missed,
  assumed, expected, reali[sz]ed, wondered, considered, mentioned, noted, failed, received, ordered, liked, based, related, need,
  hoped, planned, guessed, learned, worked, called, talked, scanned, skimmed, viewed, listed, stopped, encountered, observed, interested`);
const DID = String.raw`(?:(?!${NO_STEP}\b)[a-z]{2,}(?<!e)ed|${anyOf("(?:re)?built, (?:re)?wrote, (?:re)?written, sent, set up, split, made")})`;
const FINISHED = anyOf(
  "done, complete, completed, finished, fixed, merged, deployed, implemented, resolved, migrated, updated, written, in place, green, passing",
);
const DONE = [
  pattern`^(?:done[,:—– -]+)?(?:(?:I|we) (?:have )?)?(?:(?:just|now|also|already|finally|successfully) )*${DID} (?!(?:\w+ )?(?:is|are|by)\b|nothing|my mind)\S`,
  pattern`\b(?:is|are) (?:now |all |finally )*${FINISHED}(?= ?[,;:—–(-]|$| (?:and|now|again|to)\b)|\b(?:has|have) (?:now )?been ${DID}\b|\b(?:is|are) now ${DID}\b`,
  pattern`^(?:all |step \w+ |(?:\S+ ){1,3}(?=done|complete|finished))?(?:done|finished|completed?|fixed)(?= ?[,:;—–-]|$| with\b)|^[✅✓✔]|\b(?:tests?|build|CI|checks?|suite) (?:now |all )*(?:pass(?:es|ed)?|succeeded)\b|\b(?:ran|completed|finished|applied|deployed) (?:successfully|cleanly)\b|\bwrapped up\b|\b(?:now works|works now|that (?:worked|fixed it))\b`,
  pattern`已经?(?:成功)?(?:[把将给为][^,]{1,30})?(?:${CHINESE_ACTION}|通过)|(?:${CHINESE_ACTION}|[弄搞装配建])(?:好|完|通|掉)[了啦]|(?:完成|搞定|通过|解决)[了啦]|(?:完成|完毕|搞定|(?:全部|测试)通过)(?=,|$)|^我?(?:修复|添加|新增|实现|更新|删除|重构|创建|部署|合并|提交)了`,
];
const NOT_YET =
  /\b(?:if|once|when|until|unless|after|before|whether|will|should|would|must|need to|make sure|ensure|not|nothing|none|almost|nearly|half|partly|maybe|probably|think|well done|yesterday|last (?:week|month|year)|ago)\b|如果|等|一旦|之?后再?|确保|[没未]|快|差不多|一半|可能|应该|需要|要|必须|才/i;
const NEXT = pattern`^(?:(?:the |my |our )?next (?:steps?|actions?|thing(?: to do)?|up)(?: is| will be| are)?(?: to\b)?:?|(?:next|then|after that|afterwards),? (?:I|we)(?:'ll| will| need to| should|'m going to| am going to|'re going to)|next[,:](?: let's)?|next(?= ${ACTION} )|(?:remaining|still to do|left to do)(?: work| steps?)?:|(?:what's left|what remains|all that's left|the only thing left) is(?: to)?|(?:(?:I|we)(?:'ll| will)|will) (?=.* next$|try )|(?:我们?)?(?:下一步|接下来|然后我)(?:我们?)?(?:需要|要|会|将|是|打算|准备|计划)?|(?:剩下的?|还剩|还差)是?)`;
const NEXT_HEADING = /\b(?:next|to-?dos?|remaining|left to do|plan)\b|下一步|接下来|待办|剩余|计划/i;
const DONE_HEADING = /\b(?:done|completed|finished|changes made|what I (?:did|changed))\b|已完成|完成了/i;
const LIMIT_HEADING = /\b(?:constraints?|requirements?|rules)\b|约束|要求|限制/i;
const HYPOTHESIS = pattern`\b(?:I (?:suspect|bet)|my (?:\w+ )?(?:hypothesis|guess|theory|hunch) is|hypothesis ?:)|\b(?:(?:might|may|could) be|(?:probably|likely|possibly)) (?:caused|due|because|related|an? |the )|\b(?:likely|probable) (?:cause|culprit)\b|\b(?:I (?:think|believe)|(?:looks|seems) like|maybe|perhaps)\b(?! (?:we|I|you)\b).*\b(?:cause[sd]?|causing|because|problem|issue|bug|culprit|race|leak\w*|stale|due to|comes? from|expir\w+|wrong|missing)\b|怀疑|我猜|猜测|推测|假设是|(?:可能|估计|大概|也许|应该|多半)是|可能[跟和与].*有关`;
const REJECTED = pattern`\bruled? out\b|\b(?:is|was|are|were) not (?:the|a|our) (?:root )?(?:cause|problem|issue|culprit)\b|\b(?:cause|problem|issue) (?:is|was) not\b|^(?:so |turns out )?it (?:is|was) not (?:the|a|an|caused|dns)\b|\b(?:hypothesis|theory|guess) (?:is|was) wrong\b|\b(?:red herring|nothing to do with)\b|排除了|已排除|可以排除|不是.{1,20}(?:的问题|的原因|导致|引起|造成)|[跟和与].{1,20}(?:无关|没有?关系)|问题不在`;
const CONFIRMED = pattern`^(?:(?:I|we) (?:have )?)?(?:just )?(?:confirmed|verified|found(?= (?:that|out|the (?:root|cause|bug|problem))|:)|discovered)\b|\b(?:turns|turned) out\b|\broot cause(?: is| was|:)|^the (?:cause|culprit|problem|bug|issue) (?:is|was)\b|\b(?:logs?|trace|profile|output) (?:shows?|confirms?)\b|^(?:我们?)?(?:已经?|经)?(?:确认|证实|查明)[了过:,]|^已经?确认|^我?发现|根本?原?因[是为在:]|原来是|问题出在`;
const MISSING = pattern`\b(?:I|we) (?:still )?(?:do not (?:yet )?(?:know|have (?:the|access))|need to (?:know|find out)|(?:am|are) (?:missing|waiting (?:for|on))|need (?:the|your|access)\b)|\b(?:unclear|unknown|not (?:sure|clear)) (?:whether|which|what|why|how|if|where|who)\b|\bis (?:still )?(?:unknown|unclear)$|^(?:open question|missing|blocked on|waiting (?:for|on))\b|^(?:can|could) you (?:tell me|provide|share|confirm|send me)\b|不知道|不清楚|尚不明确|还不确定|待确认|还缺|需要你?提供|请提供`;
const CONSTRAINT = pattern`\b(?:must|(?<=^|[,;:] |\b(?:and|but|please|we|should|can|may|to) )never(?! mind| \w+ed\b| got| works)|cannot (?:change|use|touch|break|add|exceed|afford|modify|drop)|(?:has|have|needs?) to (?:stay|remain|be|work|keep|run|support)|should (?:not|stay|remain|only|always)|(?:is|are) (?:not allowed|off[- ]limits|required|forbidden|frozen)|not allowed to|no (?:new|more than|breaking|downtime|external|extra)|at most|without (?:\w+ing|downtime)|deadline|budget is)\b|(?:^|[,;:] |\b(?:but|and) )(?:please |just )?(?:do not(?! (?:worry|know|think|see|have|get|understand))|always|only|avoid|keep(?! going)|make sure|stick to|leave|use|no (?:\w+ )?(?:changes|dependencies))\b|^(?:constraint|requirement|important)s? ?:|必须|不能|不得|不要|不准|不许|不可以|不允许|禁止|务必|只能|只用|(?:^|[,先请万])别(?![的人])|不超过|保持|一定要|^(?:约束|要求|限制|注意)[:是]|截止`;
/** Venting borrows the words of a rule. It lays one down only if it goes on to a command. */
const VENTING =
  /^(?:u+gh+|a+r+gh+|sigh|damn|wtf|ffs)\b|\b(?:always happens|so annoying)\b|^唉|烦死|真烦|老是|怎么又/i;
const COMMANDING =
  /(?:^|[,;:] ?)(?:please |just )?(?:(?:do not|never|always|only|use|keep)\b|请|不要|别|必须)|\bmust\b/i;
const DONE_LABEL = /^(?:[✅✓✔] ?)?(?:(?:all )?done|completed?|finished|已?完成了?|搞定了?) ?(?:[:,—–]|- )/i;
const OWN_CONSTRAINT =
  /^(?:constraint|requirement)s? ?:|\b(?:we must|must (?:not|stay|remain))\b|^约束|必须保持/i;
const OWN_DECISION =
  /^(?:I will use|let us use)\b|\binstead of\b.*\bbecause\b|\b(?:I|we) will\b.*\binstead\b|^(?:改用|采用|我(?:会|将)?(?:改用|采用|选择))/i;
const SPECIFIC = /\d|_|\w[./]\w|[a-z] [A-Z]\w|[\u4e00-\u9fff] ?[A-Za-z]{2}/;
const STATES = /\b(?:is|are|runs?|lives?|uses?|listens?)\b|[是在用叫]/i;
export function findingIn(sentence: Sentence, speaker: Said["role"], previous?: Phrase): Finding | undefined {
  const { text, heading = "" } = sentence;
  const words = wordsOf(sentence);
  const isUser = speaker === "user";
  const as = (role: Role, said = text): Finding => ({ role, text: said });

  if (MISSING.test(words) && !(isUser && /^(?:can|could|I need)|^请/i.test(words)) && topicOf(text).size > 1)
    return as("missing");
  if (sentence.asks) return undefined;
  if (REJECTED.test(words) && !/\b(?:if|to|cannot|not) rule|\bnot ruled|^if\b|不能排除|如果/i.test(words))
    return as("rejected");
  const failure = failureIn(sentence, previous);
  if (failure) return { role: "failure", text: failure.step ?? "", reason: failure.reason };
  if (HYPOTHESIS.test(words)) return as("hypothesis");
  if (DECISION.test(words) || (!isUser && OWN_DECISION.test(words))) return as("decision");
  if (NEXT.test(sentence.form))
    return after(sentence, NEXT).text ? as("next", after(sentence, NEXT).text) : undefined;
  if (CONFIRMED.test(words)) return as("confirmed");
  if (isDone(words) || (DONE_LABEL.test(words) && /^[^,]*:/.test(words)) || DONE_HEADING.test(heading)) {
    const step = after(sentence, DONE_LABEL).text;
    return as("done", topicOf(step).size > 0 && !/^that \w+(?: it)?$/i.test(words) ? step : "");
  }
  if (NEXT_HEADING.test(heading)) return as("next");

  if (VENTING.test(words) && !COMMANDING.test(words)) return undefined;
  const isConstraint =
    speaker === "assistant"
      ? OWN_CONSTRAINT.test(words)
      : [CONSTRAINT, TASTE, FROM_NOW_ON].some((cue) => cue.test(words));
  if ((isConstraint || LIMIT_HEADING.test(heading)) && !findChatter(text)?.certain) return as("constraint");
  const todo = toDoIn(sentence);
  // A bare "I need to…" is a user's request, or the assistant narrating its very next move.
  if (todo && !/^(?:I|we) (?:need|have) to\b(?!.*\b(?:tomorrow|later)\b)/i.test(words))
    return as("next", todo);
  const isFact = speaker !== "assistant" && SPECIFIC.test(words) && STATES.test(words) && isClause(sentence);
  return isFact ? as("fact") : undefined;
}

function isDone(words: string): boolean {
  return DONE.some((report) => {
    const match = report.exec(words);
    if (!match) return false;
    const end = match.index + match[0].length;
    return (
      !NOT_YET.test(words.slice(0, end)) &&
      !/^[^,]{0,6}(?:[前后]|的话|时)(?:,|再|$)|^的|^(?:就|再|告诉|叫|通知|记得|跟我|和我)|\b(?:ago|last (?:week|month|year))\b/.test(
        words.slice(end),
      )
    );
  });
}

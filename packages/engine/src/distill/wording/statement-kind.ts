import { anyOf, pattern } from "../../text/patterns";
import { after, type Phrase, wordsOf } from "./phrase";
import { ACTION, CHINESE_ACTION, MANNER } from "./verbs";

export type StatementKind =
  "fact" | "preference" | "decision" | "feedback" | "rule" | "goal" | "reference" | "profile";

export const FROM_NOW_ON = pattern`\b(?:from now on|from here on|going forward|in (?:the )?future|next time|by default|as a rule)\b|(?:^|[,你我们请])(?:以后|今后|往后|下次)|从现在[起开]|从今`;
export const HABIT = pattern`\b(?:always|never|usually|whenever|every|each|(?:before|after|when) \w+ing|(?:before|when) you)\b|总是|永远|一律|一直|每次|每[天周月个]|始终|从不|从来|统一|一向|通常|都[要用得]`;
export const TASTE = pattern`\b(?:I|we|user|he|she|they) (?:\w+ly |always |much |do not |would |just |also |still ){0,2}(?:prefers?|likes?(?<!would like)|loves?(?<!would love)|hates?|dislikes?|enjoys?|favou?rs?|cannot stand)\b|\bI(?:'d| would) (?:rather|prefer)\b|\bmy (?:favou?rite|prefer\w+|go-to)\b|\bI am (?:not )?a (?:\w+ )?fan\b|^(?:please )?call me\b|\b(?:prefers|likes|hates|dislikes)\b|喜欢|偏好|偏爱|讨厌|习惯|倾向于|爱[用吃喝]|叫我`;
export const DECISION = pattern`\b(?:(?:I|we|team) (?:have |has |had |finally |just |all ){0,2}(?:decided|agreed|chose|chosen|settled on|opted|picked|went with|standardi[sz]ed)|(?:we|I) (?:are|am|will be) (?:going with|sticking with|switching to|moving to|standardi[sz]ing on)|(?:we will|let's) (?:use|go with|stick with|switch to|keep|adopt)|I will (?:go|stick) with|(?:the|our|final) decision (?:is|was)|it is (?:decided|settled))\b|^(?:decision|decided|agreed) ?(?::|to\b|on\b)|^going with\b|(?<![没未何么来由你再]|没有)决定(?![了着]?[于因]|性)|敲定|商定|定下来|定了[,:]|最终(?:选|采?用)|(?:我们|咱们|那)就?(?:选|采用|改用)|(?:^|们|那|,)就用|^(?:结论|方案定)`;
export const CORRECTION = pattern`^(?:please )?(?:stop|quit) \w+ing\b|\byou (?:keep \w+ing|always|should (?:not |never )?have|should (?:always|never))\b|\bI (?:have |already )*told you\b|\b(?:do not|never)\b.*\b(?:again|any ?more)\b|\bnext time\b|不要再|别再|别老|别总|你(?:总是|老是|又)|说过|下次`;
export const DIRECTIVE = pattern`^(?:please |you (?:should |must )?)?(?:always|never|do not|only|no|make sure|${MANNER})\b|(?:^|,)请?你?(?:必须|不要|别|不准|不许|禁止|务必|一定|永远|总是|始终|只|用|使用)`;
const COMMAND = pattern`^(?:please )?${ACTION} (?!(?:is|are|runs?|happens?|takes?|\w+ (?:is|are))\b)|^(?:请|先|把)`;
const TEAM_RULE = pattern`\b(?:every(?:one|body)|all \w+(?: \w+)?|every \w+(?: \w+)?)(?: on the team)? (?:must|has to|have to)\b|\b(?:nobody|no one)(?: on the team)? (?:may|should|must|is allowed|can ever)\b|\b(?:team|company)(?:-wide)? (?:rule|policy)\b|\bwe must (?:never|always)\b|(?:所有|任何|全员|全体|大家|每个人)[^,]{0,10}(?:必须|不得|禁止|不准|不许)|(?:团队|公司)的?(?:规定|规则|规范)`;
const GOAL = pattern`\b(?:my|our|the) (?:[\w-]+ ){0,2}(?:goal|aim|objective|target) (?:\w+ ){0,3}is\b|\b(?:I|we) (?:aim|are aiming|am aiming|intend) to\b|目标是|目标:`;
const REFERENCE = pattern`\b(?:docs?|documentation|runbooks?|dashboards?|wiki|spec|guide|handbook|board|tickets?|bugs|issues)\b.{0,30}\b(?:is|are|lives?|found|tracked|kept) (?:at|in|on|under|here)\b|\bis documented\b|(?:文档|手册|看板|面板|说明)(?:都|放|写)?(?:在|见|地址)|详见|参见`;
const OWN_HABIT =
  /^I (?:always|never|usually|only|do not (?:want|use|eat|drink)|want|use)\b|^我(?!们)(?:一般|通常|平时|一直|只|从不|不[吃喝用想]|用|希望)/i;

export function kindOf(statement: Phrase): StatementKind {
  const words = wordsOf(statement);
  if (TEAM_RULE.test(words)) return "rule";
  if (DECISION.test(words)) return "decision";
  if (GOAL.test(words)) return "goal";
  if (TASTE.test(words) || OWN_HABIT.test(words)) return "preference";
  if (CORRECTION.test(words)) return "feedback";
  if (
    REFERENCE.test(words) ||
    (/https?:\/\//.test(statement.text) && !/\b(?:api|server|endpoint|staging)\b|接口|环境/i.test(words))
  )
    return "reference";
  const isForAssistant = FROM_NOW_ON.test(words) && !/\bwe\b|我们/i.test(words);
  return DIRECTIVE.test(words) || COMMAND.test(words) || isForAssistant || /回[答复]/.test(words)
    ? "preference"
    : "fact";
}

export const SOON = anyOf(`
  next(?=,| (?:I|we)\\b|$), tomorrow, tonight, today, later, afterwards, next week, this (?:week|afternoon|evening), after (?:this|that|lunch),
  by (?:\\w+day|tomorrow|end of \\w+)`);
const CHINESE_SOON =
  "(?:明天|明早|后天|今天|今晚|[下这本]周.?|月底前?|接下来|待会儿?|等会儿?|一会儿?|稍后|回头|晚点|之后|下午|周.之?前)";
const MUST = anyOf(
  "needs? to, ha(?:ve|s) to, got to, gotta, must, should, will, plan to, am going to, are going to",
);
const LABEL = String.raw`(?:to-?do\b|(?:(?:the|my|our) )?next (?:steps?|task)(?= ?:| is)|action item|待办(?:事项)?|下一步)(?: is to| ?:|是)?`;
const TO_DO = [
  pattern`^${LABEL}|\bremind me\b|\b(?:I|we|you) (?:also )?still (?:need to|have to|must|owe|have not)\b|^still (?:need|have) to\b|\bstill needs? (?:to be|\w+ing)\b|提醒我`,
  pattern`^(?:(?:I|we) )?(?:also )?(?:need to|have to|have got to|gotta) ${ACTION}\b`,
  pattern`\b${SOON}\b.{0,12}\b${MUST}\b|\b(?:I|we|you) (?:also )?${MUST} .*\b${SOON}\b|^${SOON},? ${ACTION}\b|^${ACTION} (?:the|a|an|my|our|to)\b(?!.* (?:is|are) ).*\b${SOON}$`,
  pattern`${CHINESE_SOON}(?:我们?|你)?(?:还|再|也)?(?:要|得|需要|记得|别忘了|帮我|把|再|去|${CHINESE_ACTION}(?![^,]*是))|^(?:我们?)?(?:还(?:要|得|需要)|需要|得)(?:[把去给]|${CHINESE_ACTION})|还没有?${CHINESE_ACTION}`,
];
const TO_DO_CUE = pattern`^(?:${LABEL}|(?:please )?remind me (?:to|that)\b|(?:next,? )?(?:(?:I|we|you) )?(?:also |still ){0,2}(?:need|have) to\b|(?:I|we) (?:should|will)(?= .* next$)|提醒我|(?:我们?)?还(?:要|得|需要))`;

/** The thing to do, if the statement is a one-off task rather than something that stays true. */
export function toDoIn(statement: Phrase): string | undefined {
  const words = wordsOf(statement);
  if (isStanding(statement) || DECISION.test(words) || !TO_DO.some((cue) => cue.test(words)))
    return undefined;
  return after(statement, TO_DO_CUE).text || undefined;
}

export function isStanding(statement: Phrase): boolean {
  const words = wordsOf(statement);
  return (
    HABIT.test(words) ||
    FROM_NOW_ON.test(words) ||
    /^(?:if|when)\b|(?:提交|推送|合并|发布|部署|上线)(?:代码)?之?前/i.test(words)
  );
}

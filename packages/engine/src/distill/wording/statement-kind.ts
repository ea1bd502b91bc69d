import { anyOf, pattern } from "@memwarden/language/text/patterns";
import { after, type Phrase, wordsOf } from "./phrase";
import { ACTION, CHINESE_ACTION, MANNER } from "./verbs";

export type StatementKind =
  "fact" | "preference" | "decision" | "feedback" | "rule" | "goal" | "reference" | "profile";

export const FROM_NOW_ON = pattern`\b(?:from now on|from here on|going forward|in (?:the )?future|next time|by default|as a rule)\b|(?:^|[,你我们请])(?:以后|今后|往后|下次)|从现在[起开]|从今`;
const HABIT = pattern`\b(?:always|never|usually|whenever|every|each|(?:(?:before|after|when) \w+ing|(?:before|when) you(?: \w+)?\b(?<!you))(?! (?:this|these|it)\b))\b|总是|永远|一律|一直|每次|每[天周月个]|始终|从不|从来|统一|一向|通常|都[要用得]`;
export const TASTE = pattern`\b(?:I|we|user|he|she|they) (?:\w+ly |always |much |do not |would |just |also |still ){0,2}(?:prefers?|likes?(?<!would like)|loves?(?<!would love)|hates?|dislikes?|enjoys?|favou?rs?|cannot stand)\b|\bI(?:'d| would) (?:rather|prefer)\b|\bmy (?:favou?rite|prefer\w+|go-to)\b|\bI am (?:not )?a (?:\w+ )?fan\b|^(?:please )?call me\b|\b(?:prefers|likes|hates|dislikes)\b|喜欢|偏好|偏爱|讨厌|习惯|倾向于|爱[用吃喝]|叫我`;
export const DECISION = pattern`\b(?:(?:I|we|team) (?:have |has |had |finally |just |all ){0,2}(?:decided|agreed|chose|chosen|settled on|opted|picked|went with|standardi[sz]ed)|(?:we|I) (?:are|am|will be) (?:going with|sticking with|switching to|moving to|standardi[sz]ing on)|(?:we will|let's) (?:use|go with|stick with|switch to|keep|adopt)|I will (?:go|stick) with|(?:the|our|final) decision (?:is|was)|it is (?:decided|settled))\b|^(?:decision|decided|agreed) ?(?::|to\b|on\b)|^going with\b|(?<![没未何么来由你再]|没有)决定(?![了着]?[于因]|性)|敲定|商定|定下来|定了[,:]|最终(?:选|采?用)|(?:我们|咱们|那)就?(?:选|采用|改用)|(?:^|们|那|,)就用|^(?:结论|方案定)`;
const CORRECTION = pattern`^(?:please )?(?:stop|quit) \w+ing\b|\byou (?:keep \w+ing|always|should (?:not |never )?have|should (?:always|never))\b|\bI (?:have |already )*told you\b|\b(?:do not|never)\b.*\b(?:again|any ?more)\b|\bnext time\b|不要再|别再|别老|别总|你(?:总是|老是|又)|说过|下次`;
const DIRECTIVE = pattern`^(?:please |you (?:should |must )?)?(?:always|never|do not|only|no|make sure|${MANNER})\b|(?:^|,)请?你?(?:必须|不要|别|不准|不许|禁止|务必|一定|永远|总是|始终|只|用|使用)`;
const COMMAND = pattern`^(?:please )?${ACTION} (?!(?:is|are|runs?|happens?|takes?|\w+ (?:is|are))\b)|^(?:请|先|把)`;
export const TEAM_RULE = pattern`\b(?:every(?:one|body)|all \w+(?: \w+)?|every \w+(?: \w+)?)(?: on the team)? (?:must|has to|have to)\b|\b(?:nobody|no one)(?: on the team)? (?:may|should|must|is allowed|can ever)\b|\b(?:team|company)(?:-wide)? (?:rule|policy)\b|\bwe must (?:never|always)\b|(?:所有|任何|全员|全体|大家|每个人)[^,]{0,10}(?:必须|不得|禁止|不准|不许)|(?:团队|公司)的?(?:规定|规则|规范)`;
const GOAL = pattern`\b(?:my|our|the) (?:[\w-]+ ){0,2}(?:goal|aim|objective|target) (?:\w+ ){0,3}is\b|\b(?:I|we) (?:aim|are aiming|am aiming|intend) to\b|目标是|目标:`;
const REFERENCE = pattern`\b(?:docs?|documentation|runbooks?|dashboards?|wiki|spec|guide|handbook|board|tickets?|bugs|issues)\b.{0,30}\b(?:is|are|lives?|found|tracked|kept) (?:at|in|on|under|here)\b|\bis documented\b|(?:文档|手册|看板|面板|说明)(?:都|放|写)?(?:在|见|地址)|详见|参见`;
const OWN_HABIT =
  /^I (?:always|never|usually|only|do not (?:want|use|eat|drink)|want|use)\b|^我(?!们)(?:一般|通常|平时|一直|只|从不|不[吃喝用想]|用|希望)/i;
const ABOUT_SELF =
  /^(?:as an? [^,]+, )?(?:I (?:am|live|work|speak|study|know|come|grew|lead|manage|have|do not (?:know|speak|have))\b|my (?!team|company|guess|understanding))|^我[也还不]?(?:[叫是住在会有懂对刚]|的(?!团队)|来自|负责|熟悉|没)/i;
const BINDING =
  /(?:^|, )(?:please |you )?(?:always|never|do not ever|no \w+s)\b|\b(?:must|should (?:always|never))\b|必须|禁止|不得|不准|不许|一律|永远|绝不/i;
/** What a whole team has in common: code, branches, production and data. */
const SHARED = pattern`\b${anyOf(`
  main, master, trunk, branch, commit, push, merg(?:e|ing), rebase, PR, pull request, release, deploy(?:ment|ing)?, prod(?:uction)?, staging, CI,
  migration, database, db, schema, table, data, backup, quer(?:y|ie), SQL, secret, token, credential, password, key, PII, log,
  API, endpoint, handler, input, code, repo(?:sitory)?, test, dependenc(?:y|ie), package, lockfile, generated`)}(?:e?s)?\b|分支|主干|提交|推送|合并|发布|发版|部署|上线|生产|线上|迁移|数据|密钥|密码|日志|接口|代码|仓库|测试|依赖`;
const WITH_USER =
  /\b(?:I|me|my|reply|replies|respond|answers?|explain|summar(?:y|i[sz]e)|apologi[sz]e)\b|\b(?:ask|show) (?:first|before|the)\b|我(?!们)|回[答复]|解释/i;
/** "Need to" before a verb that is never finished. */
const REQUIREMENT =
  /\b(?<!\bI )(?:needs?|ha(?:ve|s)) to (?:support|stay|remain|comply|keep \w+ing|be (?:\S+ )?(?:compatible|compliant))\b|(?:要|得|必须)(?:支持|兼容|保持|符合|遵守)/i;

export function kindOf(statement: Phrase): StatementKind {
  const words = wordsOf(statement);
  if (TEAM_RULE.test(words)) return "rule";
  if (DECISION.test(words)) return "decision";
  if (GOAL.test(words)) return "goal";
  if (TASTE.test(words) || OWN_HABIT.test(words)) return "preference";
  if (CORRECTION.test(words)) return "feedback";
  const isBinding = BINDING.test(words) && SHARED.test(words);
  if ((isBinding || isRequirement(words)) && !WITH_USER.test(words)) return "rule";
  // A preference is private, where a fact would be offered to the team.
  if (ABOUT_SELF.test(words)) return "preference";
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
const DUE = pattern`\b${SOON}\b|${CHINESE_SOON}`;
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

function isRequirement(words: string): boolean {
  return REQUIREMENT.test(words) && !DUE.test(words);
}

export function isStanding(statement: Phrase): boolean {
  const words = wordsOf(statement);
  return (
    HABIT.test(words) ||
    isRequirement(words) ||
    FROM_NOW_ON.test(words) ||
    /^(?:if|when)\b|(?:提交|推送|合并|发布|部署|上线)(?:代码)?之?前/i.test(words)
  );
}

import { anyOf, pattern } from "@memwarden/language/text/patterns";
import { isChinese, type Phrase, wordsOf } from "../../distill/wording/phrase";
import { ACTION } from "../../distill/wording/verbs";
import { isPassingState, isUnsettled, leansOnContext } from "./fleeting";

/** `firm`: plainly a lasting fact. `borderline`: it reads like one, but may belong to the task in hand. */
export type Strength = "firm" | "borderline";

/** Verbs that tell how things are set up. */
const ARRANGES = anyOf(`
  (?:use|own|maintain|lead|manage|live|work|host|store|deploy|ship|release|run|listen|require|support|target|keep|track|handle|follow|meet|review|approve|expire|last|rotate|speak|serve|bill|charge|pin|write|sign|pay|head|oversee|squash)s?(?<!works)(?! (?:fine|well|out|into|now)\\b),
  works? (?:at|for|in|on the \\S+ team|from|remotely|as|with), (?:report|belong|talk|connect|default|point)s? to, (?:depend|rel(?:y|ie))s? on, go(?:es)? (?:through|out|to|next to|in|under), happens?, starts? (?:at|in|on), (?:cannot|can only) use, [a-z]{3,}s(?= (?:the|an?|on|at) .{0,40}\\b(?:every|each) (?:\\w*day|week|month|quarter|year)), sits? (?:in|behind|on), comes? from,
  (?:is|are) (?:\\w+ly |all |only )?(?:hosted|written|built|deployed|stored|kept|owned|maintained|managed|based|located|called|named|pinned|tracked|generated|run|served|handled|backed|limited|capped|rotated|reviewed|encrypted|configured|defined|retained|billed|responsible|in charge|behind)`);
const ADVERB = `(?:${anyOf("also, always, never, usually, only, mostly, all, actually, now, currently, both, generally, do not, does not")} ){0,2}`;
const NO_SUBJECT = anyOf(`
  please, let's, you, your, what, how, why, which, who, where, there, here, to, and, but, or, so, then, not, do, does, just, now, make, can, will, should, must, need,
  needs, want, that, is, are, was, were, because, something, nothing, everything, anything, thanks, see, try, using, a, an, some, go, also`);
const STATEMENT = pattern`^(?:(?:in|on|at|for) [^,]{1,30}, )?((?:(?!${NO_SUBJECT} )[^\s,:]+ ){1,6}?)${ADVERB}(${ARRANGES}|am|is|are|has|have|takes?|costs?|allows?|accepts?|needs(?! to)) (\S.*)`;
const COMMAND = pattern`^(?:${ACTION}|use|keep|show|give|list|put) (?:the|a|an|all|my|our|me|some|every)\b`;
/** "Help me with the deploy script" would otherwise read as a subject that deploys. */
const REQUEST =
  /^(?:help|tell|walk|look|take|have|think|talk|work|start|continue) (?:me|us|at|into|through|about|on|with|an? )/i;
const ABOUT_SELF = pattern`^I ${ADVERB}(?:live|work (?:at|for|in|as|from|remotely|on the \S+ team)|speak|lead|manage|own|maintain|report|use|am (?:based|from|allergic|vegan|vegetarian|colou?r-?blind|dyslexic|left-handed|new to|responsible|in charge|on (?:the \S+ team|macOS|Linux|Windows|an? Mac)|(?:an?|the) (?!bit|little|lot))|have (?:\S+ (?:years|kids|children)|an? (?:dog|cat|son|daughter)))`;
/** Things at hand in a task, which the next session will not know. */
const AT_HAND = pattern`\b(?:${anyOf(`
  problem, issue, thing, point, question, answer, idea, plan, task, step, fix, change, diff, patch, output, result, reason, cause, culprit, goal, difference, trick, catch,
  function, method, variable, value, line, loop, file, button, test, total, count, my branch, query, input, response, request, array, list, string, number, column, field, modal, page, title, label,
  colou?r, text, guess, bad, mistake, PR, commit, screenshot, approach, solution, option, way, case`)}|(?:new|old|current|next|expected|actual) \S+) $`;
const INTENT =
  /\b(?:need to|needs to|have to|has to|want|going to|supposed to|should|will|about to|trying)\b|\b(?:am|is|are) (?:\w+ )?(?!using|running (?:on|Postgres))[a-z]{3,}ing\b(?! (?:team|service|lead|manager|engineer|server|database|contact|owner|provider))|\bhave (?:an?|no|one|some|another) (?:\w+ )?(?:problem|question|issue|idea|meeting|call|look)|\bha(?:ve|s) (?:\w+ed|been)\b/i;
/** A number, a name or an identifier. */
const SPECIFIC = /\d|[A-Z_]|\w[./-]\w|\b(?:main|master|trunk|develop)\b/;

/** What a project has for good, as against what a task happens to show. */
const FIXTURE = pattern`\b${anyOf(`
  staging, prod(?:uction)?, CI, database, db, service, server, cluster, API, app, backend, frontend, repo(?:sitory)?, project, team, office, company, port, host, domain, URL, region,
  bucket, branch, version, limit, timeout, quota, retention, provider, stack, framework, owner, lead, contact, channel, stand-?up, sprint, release, deploy, backup, SLA, docs, time ?zone`)}s?\b|环境|数据库|服务|集群|仓库|端口|域名|地址|分支|版本|机房|上限|[前后]端|负责|团队|公司|项目`;

const CHANGE = pattern`^(?:(?:as of|since|last|in) [^,]{1,20}?,? )?(?:we|our|the|I|[^\s,]+)(?: [^\s,]+){0,3}? (?:have |has |just |recently |finally |already |all ){0,2}(?:(?:moved|switched|migrated|upgraded|downgraded|changed|renamed|relocated|went)\b.{0,50}\b(?:to|off|from)|replaced .{1,50} (?:with|by)|(?:dropped|adopted|retired|deprecated|ditched|took over|joined|stopped using)|no longer \w+|now (?:uses?|runs?|owns?|lives?|requires?)|do(?:es)? not \w+ .{1,40}(?= any ?more)) \S`;
const EDIT =
  /^I (?:\w+ )?(?:changed|renamed|replaced|dropped|went|upgraded|downgraded|moved (?!to|from))|^我(?!们).*[把改]/i;
const NOT_DONE =
  /^you\b|\b(?:(?:not|never) (?:\w+ )?\w+ed|be|should|will|want|to have)\b|[想要没]|打算|准备|计划|应该|吧$/i;
const JUST_NOW = /\b(?:today|this (?:morning|week))\b|今天|[这本]周|刚刚/i;

const CHINESE_ARRANGES = anyOf(`
  用的是, 使用, 采用, 用(?![户例于来]), 负责, 维护, 管理, (?:部署|运行|托管|存储|保存|[跑放存住])在, 监听, 依赖, 基于, 属于, 汇报, 只?支持, 走, 保留, 每[天周月两个].{0,8}(?:发[版布]|开|部署|备份|跑|执行|轮换), 由, 归`);
const CHINESE_STATEMENT = pattern`^(?!请|帮|把|给|先|再|然后|你|让|[不别]|用|看|需要|可以|能)([^,]{1,20}?)(?:[都也只还]|一直|目前|现在|其实|一般|平时){0,2}(${CHINESE_ARRANGES}|(?<![但可总于就要])是|(?<![因认作以行])为(?![了什])|叫|(?<![现正存实])在|(?<![没所])有)(?:.{2}|(?<=每.{2,12}))`;
const CHINESE_SELF =
  /^我(?:[也还]|一直|目前|现在|平时)?(?:住在|叫|是[^,]{0,10}(?:师|员|经理|负责人|人|新手|开发|生)$|在.{1,12}(?:工作|上班)|负责|来自|对.{1,8}过敏|不吃|(?:主要)?用)/;
const CHINESE_AT_HAND =
  /(?:问题|原因|结果|输出|函数|变量|按钮|文件|意思|想法|需求|任务|目的|页面|返回值|下一步)$/;
const CHINESE_INTENT = /[想要]|打算|准备|应该|正在|帮我|一下|试试|看看|[了吧]$|有个?(?:问题|疑问|想法)/;
const CHINESE_CHANGE =
  /^(?!请|帮|把|给|先|你)[^,]{1,24}?(?:(?:改用|换成|改成|改为|迁移?到|切换?到|升级到|搬到|弃用|停用|接手|加入)(?:了.|.{1,24}了$)|已经?[^,]{0,16}(?:改用|换成|改成|迁移?到|切换?到|升级到|弃用|停用)|不再.{2}|从.{1,16}(?:迁移?|切换?|换|改)[到成为].)/;
const MAX_LENGTH = 240;

/** Whether a clause states, by itself, something that will still hold in another session. */
export function strengthOf(clause: Phrase): Strength | undefined {
  if (clause.text.length > MAX_LENGTH) return undefined;
  const words = wordsOf(clause);
  const isChange = announcesChange(words);
  const strength = isChange ? ofChange(words) : isChinese(words) ? inChinese(words) : inEnglish(words);
  if (!strength || leansOnContext(words) || isPassingState(words)) return undefined;
  // A change made today still holds tomorrow.
  return isUnsettled(isChange ? words.replace(JUST_NOW, "") : words) ? undefined : strength;
}

export function announcesChange(words: string): boolean {
  return CHANGE.test(words) || CHINESE_CHANGE.test(words);
}

function ofChange(words: string): Strength | undefined {
  if (COMMAND.test(words) || NOT_DONE.test(words)) return undefined;
  return EDIT.test(words) ? "borderline" : "firm";
}

function inEnglish(words: string): Strength | undefined {
  if (COMMAND.test(words) || REQUEST.test(words) || INTENT.test(words)) return undefined;
  if (/^I\b/i.test(words)) return ABOUT_SELF.test(words) ? "firm" : undefined;
  const [, subject = "", verb = "", rest = ""] = STATEMENT.exec(words) ?? [];
  if (
    !subject ||
    AT_HAND.test(subject) ||
    /\b(?:the|an?|our|my|this) $|\b(?:I|we) (?!$)|\w+ed (?:the|a|an|my|our) /i.test(subject)
  )
    return undefined;
  if (!/^(?:is|are|has|have|takes?|costs?|allows?|accepts?|needs)$/i.test(verb)) return "firm";
  if (/^we /i.test(subject)) {
    if (SPECIFIC.test(rest) || /^a (?:\w+ )?(?:team|startup|company|agency)\b/i.test(rest)) return "firm";
    return /^(?:an?|two|three|four|five|six) /i.test(rest) ? "borderline" : undefined;
  }
  const isOurs = /^(?:our|my|this) /i.test(subject) || /\b(?:our|my)\b/i.test(rest);
  const isSetting = !/^takes?$/i.test(verb) && FIXTURE.test(subject) && SPECIFIC.test(rest);
  const isRole = /^[A-Z]\w+ $/.test(subject) && /^the /.test(rest);
  return isOurs || isSetting || isRole ? "firm" : "borderline";
}

function inChinese(words: string): Strength | undefined {
  if (CHINESE_INTENT.test(words.replace(/[主重需]要/g, ""))) return undefined;
  if (/^我(?![们的司])/.test(words)) return CHINESE_SELF.test(words) ? "firm" : undefined;
  const [, subject = "", verb = ""] = CHINESE_STATEMENT.exec(words) ?? [];
  if (!subject || CHINESE_AT_HAND.test(subject)) return undefined;
  return !/^[是为叫在有]$/.test(verb) || /我们|咱们|我的/.test(words) || FIXTURE.test(words)
    ? "firm"
    : "borderline";
}

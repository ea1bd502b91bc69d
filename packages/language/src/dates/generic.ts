import { anyOf, pattern } from "../text/patterns";
import { looksBack, type Mention } from "./mentions";
import { CONDITION, HABIT } from "./tense";

/** What a program does with whichever day it runs on. */
const PROCESSES = pattern`\b(?<!\b(?:the|an?|our|my|of|and|their) )${anyOf(`
  shows?, displays?, lists, returns(?! (?:on|to|from)\\b| $), contains?, includes?, deletes, purges, archives, aggregates, summari[sz]es, compares?, exports, imports,
  loads, reads, fetches, pulls, processes, computes, calculates, counts, sums, filters, selects, highlights, prints, defaults? to, means, refers to,
  parses, accepts, resolves to, rolls up, emails, reports(?! to), covers(?= $), uses?(?= $)`)} |\b(?:users?|customers?|admins?) can |用户可以|显示|展示|统计|汇总|列出|返回|筛选|表示|指的是|对比|同比|环比|(?:脚本|任务|程序|系统|报表|接口|页面)会`;
const DATA = pattern`^(?:'s |[^,]{0,2}的?)(?:\w+ )?${anyOf(String.raw`
  (?:logs?|data|date|sales|totals?|numbers|figures|orders|rows|records|files?|partition|backups?|snapshot|events|metrics|rates?|prices?|value|world)\b,
  日志, 数据(?!库), 日期, 订单, 记录, 文件, 备份, 分区, 快照, 销[量售]`)}`;
/** A verb in the simple present: "cron picks up yesterday's exports". */
const ROUTINE = /\w (?!(?:is|has|was|as|explains|covers|needs)\b)[a-z]+s (?:up |out )?$/;
const STARTS_OR_ENDS = /\b(?:since|as of|starting(?: from)?|effective|beginning|^from) $|[从自]$/i;
/** "The last week of the month", "her next year". */
const PART_OF_PHRASE = pattern`\b(?:the|an?|my|our|your|their|his|its|every|each|very|(?:days?|weeks?) from) $|\w(?<!\b(?:it|that|he|she|there))'s $|最后$`;
const INEXACT = pattern`\b(?:at least|at most|than|over|about|around|roughly|almost|nearly|some|half|twenty|thirty|forty|fifty|\d+ (?:or|to)) $|(?:超过|至少|大概|约|的)$`;
/** "Two days ago" and "the next 3 days" can count from any event. */
const FROM_AN_EVENT = pattern`^ (?:after|following|before|or (?:more|earlier)|are|get)\b|^[^,]{0,4}(?:必须|需要|[要须应]|不[能得])`;
const NOWADAYS = pattern`\b(?:uses?|runs? on|supports?|serves?|stores?|stands?|exists?|works(?= $)|lives?|costs?|has \d+|have \d+)\b`;

/** Whether relative words are said of any day, or are no date at all, and so must stay as they are. */
export function isGeneric(mention: Mention): boolean {
  const { words, before, after } = mention;
  const isName = /^(?:To|Yester|Last|This|Next)/.test(words) && /[a-z\d] $/i.test(before);
  const isCounted = /(?:ago|前)$/i.test(words);
  if (isName || /^(?:last|next) \w+ of\b/i.test(words + after)) return true;
  if (PART_OF_PHRASE.test(before) || (isCounted && INEXACT.test(before))) return true;
  if (STARTS_OR_ENDS.test(before) || /^(?:起|开始)/.test(after)) return PROCESSES.test(before);
  if (PROCESSES.test(before) || CONDITION.test(before.replace(/^.*,/, ""))) return true;
  if ((isCounted || mention.fromNow) && (FROM_AN_EVENT.test(after) || CONDITION.test(before))) return true;
  if (HABIT.test(before) && !looksBack({ before, after: "" })) return true;
  if (looksBack(mention)) return false;
  if (after.startsWith("'s") && ROUTINE.test(before)) return true;
  if (/^today$/i.test(words) && NOWADAYS.test(`${before} ${after}`)) return true;
  return HABIT.test(after) || DATA.test(after) || (isCounted && after.startsWith("的"));
}

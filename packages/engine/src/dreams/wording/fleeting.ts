import { findHedge } from "@memwarden/language/cues/hedge";
import { findWorkInProgress } from "@memwarden/language/cues/in-progress";
import { findHearsay } from "@memwarden/language/cues/unconfirmed";
import { anyOf, pattern } from "@memwarden/language/text/patterns";

/** Words that point at something in the conversation. "This repo" is clear from where a memory is kept. */
const POINTS = pattern`\b(?:it|its|they|them|their|he|she|him|his|her|those|above|below|the (?:same|other|former|latter|first|second|third|last one|rest)|(?:this|these)(?! (?:repo|repository|project|codebase|team|company|monorepo|org|year|quarter)\b)|that(?= (?:one|is|was|file|way|again)\b|$|,)|(?:do|use|like|of|for|with|in|on|to|about|touch|change) that|(?<!^)there)\b|^that\b|(?<![其吉])[它他她]|[这那](?!个?(?:项目|仓库|团队|公司)|边)|上面|刚才|第[一二三]个|该(?:文件|函数|方法)`;
const FOR_NOW = pattern`\b(?:right now|for now|at the moment|today|tonight|tomorrow|this (?:time|morning|afternoon|week)|next week|yet|so far|suddenly|temporarily|just now|for the moment|until)\b|暂时|今天|明天|[这下本]周|刚刚|突然|临时|先(?:别|不)|目前先`;
const SUPPOSED = pattern`^(?:if|when|once|unless|assuming|say)\b|\b(?:would|could|might|wish|hope|whether|ideally|as if)\b|如果|要是|的话|希望|是否`;
const SAID_BY_OTHERS =
  /\b(?:says?|said|claims?|claimed|thinks?|according to|told me)\b|(?<![来是])说(?!明|中文|英[文语])|声称|认为/i;

const SYMPTOM = pattern`\b${anyOf(`
  fail(?:s|ed|ing|ure)?, broken?, breaks, crash\\w*, errors?(?! (?:track|report|monitor|budget|code))\\w*, exceptions?, bugs?(?! track| reports| are), hang(?:s|ing), stuck, slow(?:er)?, flaky, down, red, green, passing, missing, wrong, empty, blank,
  null, undefined, NaN, leak\\w*, tim(?:es|ing|ed) out, throw\\w*, not (?:work|load|respond|start|show|render|compil)\\w*, still, again, too \\w+, weird, strange, full, twice as,
  forever, nothing happen\\w+, lol, \\d+ ?[gm]b of (?:memory|ram), \\d+% (?:of the )?cpu, instead of the expected, [45]0\\ds, (?:returns?|gives?|getting) (?:an? )?[45]\\d\\d`)}\b|返回的?是? ?[45]\d\d|报错|失败|挂了|崩|坏了|卡[住死了]|超时了|异常|有问题|不工作|不生效|不对|[太很好]慢|还是|又|[打起连跑]不[开来上通了]|为空|空的|满了|bug`;
const OPINION = pattern`\b(?:is|are|am|looks?|sounds?|seems?) (?:\w+ly |so |very |pretty |a bit |not |all |an? )*${anyOf(`
  good, great, fine, ok(?:ay)?, nice, bad, perfect, right, correct, ready, done, finished, happy, glad, sorry, sure, tired, confused, curious, lost, busy, back, here,
  annoying, ugly, messy, mess, clear, better, worse, important, urgent, easy, hard, simple, interesting, awesome, amazing, late, away, off, out, hungry, afraid, open, up, idiot, pain`)}\b|不错|很好|挺好|好的|没问题|[很太好有点]{1,2}[累忙烦饿乱急]|辛苦|谢谢`;

export function leansOnContext(words: string): boolean {
  return POINTS.test(words);
}

/** Whether words are tied to the moment, or are not plainly asserted by their speaker. */
export function isUnsettled(words: string): boolean {
  return (
    [FOR_NOW, SUPPOSED, SAID_BY_OTHERS].some((cue) => cue.test(words)) ||
    [findHedge, findHearsay, findWorkInProgress].some((find) => find(words))
  );
}

/** Whether words tell how things happen to be going. */
export function isPassingState(words: string): boolean {
  return SYMPTOM.test(words) || OPINION.test(words);
}

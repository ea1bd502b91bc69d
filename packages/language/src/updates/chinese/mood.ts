import { anyOf, pattern } from "../../text/patterns";

/** "unreal" covers questions, plans, conditions, guesses and changes that did not happen. */
export type Mood = "present" | "past" | "unreal";

/** The verbs of change, without the word that leads to the new value. */
export const CHANGING = anyOf(`
  改, 换, 变, 调, 转, 搬, 迁, 切, 升, 降, 涨, 挪, 移, 瘦, 胖, 提, 增, 减, 加, 更改, 修改, 变更, 更新, 更换, 替换, 切换, 调整, 迁移, 转移, 搬家,
  搬迁, 升级, 降级, 回退, 回滚, 提高, 提升, 降低, 增加, 减少, 延长, 缩短, 扩容, 缩容, 扩大, 缩小, 上调, 下调, 上涨, 下降, 放宽,
  收紧, 推迟, 延期, 延后, 顺延, 提前, 改期, 改名, 更名, 重命名, 重写, 晋升, 升职, 转岗, 调岗, 跳槽, 转学, 移民`);

const ACT = `(?:把|从|${CHANGING}[到成为至用去]|弃用|停用|下线|放弃|去掉|移除|取代|替换|入职|离职)`;
// Each of these also ends a noun: 周会, 功能, 级别.
const MODAL = anyOf(`
  (?<![联思理])想, (?<![主摘纪])要, (?<![站周例晨早晚年月大员审顾步享划机工])会, 将, 得, 该, (?<![功性智技])能, (?<![级类性区识分])别,
  不, 没有?, 未, 待, 可以`);
const INTENT = anyOf(`
  打算, 计划(?![的是书表任]|${CHANGING}[到成为至]了), 准备(?![的好]), 考虑(?!到), (?<!用户|用户现在)希望, 建议(?![的值零]), 提议, 即将, 将[要会于在从由来],
  未来, 正在(?!使?用), 尝试(?!次), 试试, 在(?:评估|调研|讨论), 说要, [想将](?:使用|采用|用|住|去|担任|负责)`);
const GUESS = anyOf(
  "可能(?!性), 也许, 或许, 好像, 似乎, 听说, 据说, 估计, 应该是, 如果, 假如, 假设, (?<![主只重])要是, 万一, 一旦",
);
// As a value, a coming day is no plan: 截止日期改到下周五.
const LATER = "(?<![到至在为成是])(?:下个?(?:周|星期|月|季度)|明[天年])(?!的)";
const UNREAL = pattern`${INTENT}|${GUESS}|${LATER}|${MODAL}[再先]?${ACT}|${CHANGING}[到成为至用]?过|失败了?$`;

export const QUESTION =
  /\?$|[吗么]$|是不是|是否|有没有|要不要|什么|哪[个里儿些家位]|多少|多大$|几[岁点个]|怎么(?<!不怎么)|谁/;
export const FORMERLY = anyOf(`
  以前, 从前, 曾经?, (?<![\\d点日号天周月钟时布交并线署])(?:之前|此前), 先前, 过去, 原[来先本], 当时, 当初, 那时, 最初, 起初, 早期, 一开始, 小时候`);
const PAST = pattern`${FORMERLY}(?!的.+(?:改|换|弃用|下线))|(?:^|的)[旧原]的?(?=[^生则因型])(?!.+(?:改|换|弃用|下线))`;
/** A state at a past date is over, but a change made then still holds. */
const DATED = /去年|前年|年前|(?<![晚早线])上个?(?:周|月)|昨天/;
const CHANGED = pattern`${CHANGING}[到成为至用去由了]|不再|弃用|停用|下线|入职|离职|取代|接手|交给|[起始]`;
const PRESENT = /现在|目前|如今|已经|后来|^但|^不过/;

/** A mood lasts to the end of its sentence, unless a clause comes back to the present. */
export function moodOf(clause: string, previous: Mood): Mood {
  const carried = PRESENT.test(clause) ? "present" : previous;
  if (carried === "unreal" || UNREAL.test(clause)) return "unreal";
  if (PAST.test(clause)) return "past";
  if (CHANGED.test(clause)) return "present";
  return DATED.test(clause) ? "past" : carried;
}

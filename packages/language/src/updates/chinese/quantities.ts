import { pattern } from "../../text/patterns";
import { type Fact, topicFor } from "./fact";
import { measuresIn } from "./measures";
import { isPerson } from "./names";
import { keyOf, type Topic, topicOf, withoutAdverbs } from "./topic";
import { type Value, valueIn } from "./values";

const FREQUENCY =
  /^(?<head>.*?)每隔?(?<period>[\d一二两三四五六七八九十半]{0,3}个?(?:秒|分钟|小时|天|周|月|年))(?<act>[^\d一二三四五六日]{0,8})[一1]次$/;
/** Words around a measure that say nothing of what is measured. */
const LEADING =
  /(?:每个?[天日周月年]?|[是为有在于定约满共]|[读念]|(?<![早晚线以])上|安排|要求|设置?|达到?|:)+$/;
const PERIOD = /每个?[天日周月年]$/;
const TRAILING = /^(?:左右|以内|之内|之?[后前内]|整|准时|自动|就|会)*(?:开始|举行|召开|进行|开)?/;
const LIMIT = /(?:最[多少大小长短高低]|至[多少]|超过|[高低少多大小]于|[到至])$/;
const LISTING = /支持|兼容|包[含括]|喜欢|可以|提供|买|送|拿|吃|喝/;
const IMPLIED_BY_VERB: Record<string, string> = {
  过期: "有效期",
  失效: "有效期",
  有效: "有效期",
  保留: "保留期",
  保存: "保留期",
  截止: "截止日期",
  出生: "生日",
  过生日: "生日",
};
const MEASURING_VERB = pattern`(?:${Object.keys(IMPLIED_BY_VERB).join("|")})$`;

/** A clause with a measure in it is about all its other words: 日志保留30天. */
export function quantityIn(clause: string): Fact[] {
  const measures = measuresIn(clause);
  const last = measures.at(-1);
  if (!last) return [];
  const previous = measures.at(-2);
  const first =
    last.shape === "clock" && previous && previous.start + previous.text.length === last.start
      ? previous
      : last;
  const end = last.start + last.text.length;
  const period = PERIOD.exec(clause.slice(0, first.start))?.[0] ?? "";
  const unit = /今年都?才?$/.test(clause.slice(0, first.start)) && /^\d\d?$/.test(last.text) ? "岁" : "";
  const value = valueIn(period + clause.slice(first.start, end) + unit);
  const before = withoutAdverbs(withoutAdverbs(clause.slice(0, first.start)).replace(LEADING, ""));
  const after = clause.slice(end).replace(TRAILING, "");
  if (/^一[个名位条只件张份台次]$/.test(value.text) && after) return [];

  const topic = measuredTopic(
    before + after + (value.shape === "count" && after && !/人$|次$/.test(value.text) ? "数" : ""),
    value,
  );
  // In 订单41 the number is a name.
  if (value.shape === "number" && !topic.known && !LIMIT.test(before) && !/[数量率限值]$/.test(before))
    return [];
  if (LISTING.test(before) && !/最[多大]|上限/.test(before)) return [{ topic, value, holds: "many" }];
  // What someone does at one time, they may do at another too.
  const recurs =
    topic.attribute === "时间" &&
    value.shape !== "duration" &&
    after !== "" &&
    (isPerson(topicOf(before).subject) || !keyOf(topicOf(before)));
  const isCondition =
    after.length > 5 ||
    (after !== "" &&
      /[过于满到]$/.test(clause.slice(0, first.start)) &&
      !/clock|date|weekday/.test(value.shape));
  return [{ topic, value, holds: recurs || isCondition || (!before && after) ? "maybe" : "one" }];
}

/** 令牌7天后过期 gives the same topic as 令牌的有效期是7天. */
export function measuredTopic(phrase: string, value: Value): Topic {
  const verb = MEASURING_VERB.exec(phrase);
  return verb ? topicOf(phrase.slice(0, verb.index), IMPLIED_BY_VERB[verb[0]]) : topicFor(phrase, value);
}

/** 每小时备份一次 gives a frequency. */
export function frequencyIn(clause: string): Fact[] {
  const { head = "", period, act = "" } = FREQUENCY.exec(clause)?.groups ?? {};
  if (!period) return [];
  const value = valueIn(
    /^[\d一二两三四五六七八九十半]/.test(period) ? period : `1${period.replace(/^个?月/, "个月")}`,
  );
  return [{ topic: topicOf(withoutAdverbs(head) + act, "频率"), value, holds: "one" }];
}

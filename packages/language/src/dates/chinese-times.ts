import { withChineseDigits } from "../text/statement/numbers";
import { dayAfter, fieldsOf, type Period, periodOf, type Unit } from "./calendar";
import {
  asRelative,
  dated,
  recurringDate,
  recurringWeekday,
  relative,
  unanchored,
  type Wording,
  weekdayIn,
} from "./time";

const STEPS: Record<string, number> = {
  ...{ 大前: -3, 上上: -2, 前: -2, 上: -1, 昨: -1, 去: -1 },
  ...{ 下: 1, 明: 1, 下下: 2, 后: 2, 大后: 3 },
};

export const CHINESE_COUNT = String.raw`(?:\d{1,3}|[一二两三四五六七八九十]{1,3})`;
export const CHINESE_UNIT = "(?:天|个?(?:星期|礼拜)|周|个月|年)";
const COUNTED = String.raw`(?<![\d.第几多百千万零一二两三四五六七八九十])(${CHINESE_COUNT}) ?`;
/** Each of these characters also ends common words: 线上周报 and 说明天气 name no time. */
const WHICH =
  "(上上|下下|这|(?<![线以晚早马加网台会向如之至不])上|(?<![线以一如之向剩留余况境件录])下|(?<![版成日基文脚样副根资账原])本)一?个?";
const NEAR =
  "(大前|大后|昨|(?<![如至当迄现])今|(?<![说证声表聪文透发注写标指])明|(?<![以之目当提从此空眼])前|(?<![以之然最今此随往前先落背])后|(?<![过失除减省略])去)";
const WEEK = "(?:周(?![期边围报刊年岁转到全])|星期|礼拜)";
/** Not the number in 上周三个人 or 这周一直. */
const WEEKDAY =
  "([一二三四五六](?![个次位名条项台场天些百千万十]|(?<=一)[直共定起般切样律])|日(?![志程常期报均本])|天(?![天气]))";
const DATE = `(${CHINESE_COUNT}) ?[日号]`;
const MONTH = `(${CHINESE_COUNT}) ?月份?`;

/** Where two overlap, the one that starts first wins, and then the one listed first. */
export const CHINESE_TIMES: Wording[] = [
  [
    String.raw`(?<!\d)(?:((?:19|20)\d\d) ?年 ?)?${MONTH}(?: ?${DATE}(那周|那个周末)?)?`,
    ([year, month, date, week], { today }) => {
      const unit = week ? unitOf(week) : date ? "day" : "month";
      return dated(unit, Number(year), countOf(month), date ? countOf(date) : 1, today);
    },
  ],
  [
    String.raw`(?<!\d)((?:19|20)\d\d) ?年(?:第([1-4一二三四])季度)?`,
    ([year, quarter], { today }) =>
      dated(quarter ? "quarter" : "year", Number(year), quarter ? 3 * countOf(quarter) : 1, 1, today),
  ],
  [
    `${NEAR}年 ?${MONTH}(?: ?${DATE})?`,
    ([which, month, date], { today }) => {
      const year = fieldsOf(today).year + stepsOf(which);
      return asRelative(dated(date ? "day" : "month", year, countOf(month), date ? countOf(date) : 1, today));
    },
  ],
  [
    `${NEAR}(?:(年)(?![龄级薪轻]| ?${CHINESE_COUNT} ?岁)|(?<!去)天|(?<=[今昨明])(?:日(?![志期头])|([早晚])[上晨]?))`,
    ([which, year, daypart], { today }) => ({
      ...relative(year ? "year" : "day", today, stepsOf(which)),
      daypart: daypart && `${daypart}上`,
    }),
  ],
  [
    `${WHICH}${WEEK}(?:的?(?:周|星期))?${WEEKDAY}`,
    ([which, weekday], { today }) => weekdayIn(stepsOf(which), weekdayOf(weekday), today),
  ],
  [
    `${WHICH}月 ?${DATE}`,
    ([which, date], { today }) => {
      const { year, month } = fieldsOf(periodOf("month", today, stepsOf(which)).first);
      return asRelative(dated("day", year, month, countOf(date), today));
    },
  ],
  [
    `${WHICH}(周末|${WEEK}|月(?![台饼亮球度报薪])|季度)`,
    ([which, unit], { today }) => relative(unitOf(unit), today, stepsOf(which)),
  ],
  [
    `${COUNTED}(${CHINESE_UNIT})[之以]?前`,
    ([count, unit], { today }) => relative(unitOf(unit), today, -countOf(count)),
  ],
  [
    `(?:接下来|未来|今后|这(?=[两几]))的? ?(${CHINESE_COUNT}|几) ?(${CHINESE_UNIT})[内里]?`,
    ([count, unit], { today, looksBack }) =>
      looksBack
        ? undefined
        : { ...relative("day", dayAfter(today, countOf(count), unitOf(unit))), fromNow: true },
  ],
  [
    `${COUNTED}(${CHINESE_UNIT})[之以]?后`,
    ([count, unit], { today }) => unanchored(periodOf(unitOf(unit), today, countOf(count))),
  ],
  [`(?<=[到至])${DATE}(?=$|[,。为])`, ([date], { today }) => recurringDate(countOf(date), today)],
  ["([月年])[底末]|周末", ([unit], { today }) => unanchored(periodOf(unitOf(unit || "周末"), today))],
  [`${WEEK}${WEEKDAY}`, ([weekday], { today }) => recurringWeekday(weekdayOf(weekday), today)],
];

/** A name that means the same on any day, and that the table above reads back. */
export function chineseNameOf({ unit, first }: Period, daypart = ""): string {
  const { year, month, date } = fieldsOf(first);
  if (unit === "year") return `${year}年`;
  if (unit === "quarter") return `${year}年第${Math.ceil(month / 3)}季度`;
  if (unit === "month") return `${year}年${month}月`;
  return `${year}年${month}月${date}日${{ day: daypart, week: "那周", weekend: "那个周末" }[unit]}`;
}

export function countOf(word = ""): number {
  if (word === "几") return 5;
  return Number(withChineseDigits(word)) || "一二三四五六七八九十".indexOf(word.replace("两", "二")) + 1;
}

export function unitOf(word = ""): Unit {
  if (word.endsWith("周末")) return "weekend";
  if (/周|星期|礼拜/.test(word)) return "week";
  if (word.endsWith("月")) return "month";
  return word === "季度" ? "quarter" : word === "年" ? "year" : "day";
}

function weekdayOf(character = ""): number {
  return "一二三四五六日".indexOf(character.replace("天", "日"));
}

function stepsOf(word = ""): number {
  return STEPS[word] ?? 0;
}

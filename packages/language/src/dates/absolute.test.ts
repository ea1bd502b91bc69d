import { describe, expect, it } from "vitest";
import { withAbsoluteDates } from "./absolute";

/** A Friday. */
const said = { at: new Date("2024-05-24T10:00:00Z"), timeZone: "Europe/Vienna" };

describe("withAbsoluteDates", () => {
  it.each([
    ["The build broke yesterday", "The build broke on 2024-05-23"],
    ["Yesterday, the build broke.", "On 2024-05-23, the build broke."],
    ["We moved to JWT last week", "We moved to JWT in the week of 2024-05-13"],
    ["The demo is next Friday", "The demo is on 2024-05-31"],
    ["The demo is on next Friday", "The demo is on 2024-05-31"],
    ["Ana left last Monday", "Ana left on 2024-05-20"],
    ["Ana is away this Monday", "Ana is away on 2024-05-27"],
    ["Ana left this Monday", "Ana left on 2024-05-20"],
    ["It failed two days ago", "It failed on 2024-05-22"],
    ["Jon joined 3 months ago", "Jon joined in February 2024"],
    ["Prices rose last month", "Prices rose in April 2024"],
    ["We hired six people this year", "We hired six people in 2024"],
    ["We got burned last quarter", "We got burned in Q1 2024"],
    ["She joined last November", "She joined in November 2023"],
    ["She joined in March last year", "She joined in March 2023"],
    ["CI has been slow since last week", "CI has been slow since the week of 2024-05-13"],
    ["From today we always use pnpm", "From 2024-05-24 we always use pnpm"],
    ["We decided yesterday to deploy every Friday", "We decided on 2024-05-23 to deploy every Friday"],
    ["Tomorrow is a holiday", "2024-05-25 is a holiday"],
    ["Next week is busy", "The week of 2024-05-27 is busy"],
    ["Ana logged in yesterday", "Ana logged in on 2024-05-23"],
    ["Yesterday’s outage was caused by DNS", "The 2024-05-23 outage was caused by DNS"],
    ["Last week's outage was caused by DNS", "The outage in the week of 2024-05-13 was caused by DNS"],
    ["The disk filled up last night", "The disk filled up on the night of 2024-05-23"],
    ["The call is tomorrow morning", "The call is on the morning of 2024-05-25"],
    ["Ana is out for the next 3 days", "Ana is out until 2024-05-27"],
    ["I'm taking tomorrow off", "I'm taking 2024-05-25 off"],
    ["Ana is away all next week", "Ana is away all through the week of 2024-05-27"],
    ["It shipped the day before yesterday", "It shipped on 2024-05-22"],
    ["昨天构建失败了", "2024年5月23日构建失败了"],
    ["上周三发布了新版本", "2024年5月15日发布了新版本"],
    ["上週三發布了新版本", "2024年5月15日發布了新版本"],
    ["上周三个人离职了", "2024年5月13日那周三个人离职了"],
    ["下个月搬办公室", "2024年6月搬办公室"],
    ["下个月5号交房租", "2024年6月5日交房租"],
    ["三天前升级了数据库", "2024年5月21日升级了数据库"],
    ["我去年3月入职", "我2023年3月入职"],
    ["今晚停机维护", "2024年5月24日晚上停机维护"],
  ])("rewrites %s", (text, absolute) => {
    expect(withAbsoluteDates(text, said)).toBe(absolute);
    expect(withAbsoluteDates(absolute, { ...said, at: new Date("2025-01-01") })).toBe(absolute);
  });

  it.each([
    "The report shows last week's sales",
    "Invoices go out in the last week of each month",
    "The job deletes yesterday's logs every night",
    "Yesterday's data is loaded at 6am",
    "The date filter defaults to today",
    "If the due date is tomorrow, send a reminder",
    "Files changed more than 30 days ago are purged",
    "Run `date -d yesterday` first",
    'The button says "Due today"',
    "See https://example.com/today and logs/yesterday.txt",
    "Call today() for the date",
    "She writes for USA Today",
    "This may break the build",
    "We use Postgres today",
    "Tokens expire in 3 days",
    "Cron picks up yesterday's exports",
    "Users can snooze a task until tomorrow",
    "他今年42岁",
    "线上周报放在文档里",
    "版本周期是两周",
    "目前天气接口不稳定",
    "每周一汇报上周的进展",
    "脚本会删除30天前的日志",
    "报表显示昨天的数据",
  ])("leaves %s", (text) => {
    expect(withAbsoluteDates(text, said)).toBe(text);
  });

  it.each([
    ["Pacific/Auckland", "It broke on 2024-05-24"],
    ["America/Los_Angeles", "It broke on 2024-05-23"],
    ["Not/AZone", "It broke yesterday"],
  ])("follows the calendar of %s", (timeZone, absolute) => {
    expect(withAbsoluteDates("It broke yesterday", { at: new Date("2024-05-24T20:00Z"), timeZone })).toBe(
      absolute,
    );
  });
});

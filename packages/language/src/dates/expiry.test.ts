import { describe, expect, it } from "vitest";
import { withAbsoluteDates } from "./absolute";
import { expiryIn } from "./expiry";

/** A Wednesday. */
const said = { at: new Date("2024-05-22T10:00:00Z"), timeZone: "UTC" };

describe("expiryIn", () => {
  it.each([
    ["Ana is away next week", "2024-06-03"],
    ["Next week, Ana is in Berlin", "2024-06-03"],
    ["Ana is away next week, so ask Bob about billing", "2024-06-03"],
    ["Ana is away next week. Bob is covering for her.", "2024-06-03"],
    ["Code freeze until Friday", "2024-05-25"],
    ["Bob is on call this week", "2024-05-27"],
    ["Bob handles support this week", "2024-05-27"],
    ["This week's on-call is Bob", "2024-05-27"],
    ["Staging is down for the next 3 days", "2024-05-26"],
    ["I'm offline for the next few days", "2024-05-28"],
    ["Staging is down for the next 2 hours", "2024-05-22T12:00Z"],
    ["The demo is tomorrow at 3", "2024-05-24"],
    ["The demo is on Friday", "2024-05-25"],
    ["The demo moved to next Tuesday", "2024-05-29"],
    ["Tomorrow's standup is cancelled", "2024-05-24"],
    ["Don't deploy today", "2024-05-23"],
    ["The discount runs through March 5", "2025-03-06"],
    ["Use the mirror until the end of the month", "2024-06-01"],
    ["I work from home for the rest of the week", "2024-05-27"],
    ["Ana is on leave from June 3 to June 14", "2024-06-15"],
    ["Ana is out from Friday to Tuesday", "2024-05-29"],
    ["Ana is away for two weeks starting Monday", "2024-06-11"],
    ["Ana is on sabbatical until September", "2024-10-01"],
    ["I need to send the slides by Friday", "2024-05-25"],
    ["Code freeze until 2024-05-01", "2024-05-02"],
    ["Priya is out until the 30th", "2024-05-31"],
    ["Ana won't be around next week", "2024-06-03"],
    ["Don't merge until the release on Friday", "2024-05-25"],
    ["The team is in Lisbon June 3-7", "2024-06-08"],
    ["Dana covers releases while Omar is away this week", "2024-05-27"],
    ["我下周一到周三在广州", "2024-05-30"],
    ["6月20日之前禁止上线", "2024-06-21"],
    ["今晚十点数据库维护，请提前保存", "2024-05-23"],
    ["这周小王值班", "2024-05-27"],
    ["下周三之前不要发版", "2024-05-30"],
    ["下周三之前要交报告", "2024-05-30"],
    ["我明天请假", "2024-05-24"],
    ["代码冻结到月底", "2024-06-01"],
    ["小李下周出差，有事找小王", "2024-06-03"],
    ["接下来三天测试环境不可用", "2024-05-26"],
    ["我这几天在上海", "2024-05-28"],
    ["6月3日到6月7日我休假", "2024-06-08"],
  ])("ends %s", (text, end) => {
    expect(expiryIn(text, said)).toEqual(new Date(end));
    expect(expiryIn(withAbsoluteDates(text, said), said)).toEqual(new Date(end));
  });

  it.each([
    "Starting next week we use pnpm",
    "From today, reviews need two approvals",
    "As of this week Ana is on call for billing",
    "We decided today to drop Redis",
    "I fixed it this week",
    "We moved to JWT last week",
    "We switch to JWT next week",
    "We're migrating to Postgres this week",
    "Ana joins the team next week",
    "The API is public next week",
    "Deploys are every Friday",
    "Standup is on Monday",
    "Releases ship in May",
    "The office is closed on December 25",
    "Support is available Monday through Friday",
    "Timesheets must be submitted by Friday",
    "Invoices are held until the end of the month",
    "The cookie lasts 7 days",
    "Tokens expire in 15 minutes",
    "Wait until the build passes",
    "Her birthday is tomorrow",
    "We used Jenkins until March",
    "We used Jenkins until 2023-04-01",
    "The archive holds orders through 2023",
    "The demo was on 2024-05-01",
    "Ana is away on 2024-05-01",
    "We have 40 customers today",
    "Ana owns billing and is away next week",
    "Staging runs on port 5433 (down until Friday)",
    "We use pnpm everywhere. The registry is down today.",
    "Use Node 18 until June, then switch to 20",
    "The report shows this week's sales",
    "The root cause of today's outage is a missing index",
    "The demo account resets on Monday",
    "The audit is in March",
    "The deadline is 2024-09-01",
    "Ana is getting a dog next week",
    "今天的会议确定用 Go",
    "我下个月去新公司上班",
    "Next month the free tier goes down to 3 seats",
    "Our audit covers January through December",
    "今天起改用pnpm",
    "从下周开始小王值班",
    "我们今天决定用Postgres",
    "这周修复了登录问题",
    "下周切换到JWT",
    "每周五不发版",
    "周五不发版",
    "明天是她的生日",
    "年假是15天",
    "月底结账",
    "数据库端口是5433，今天停机维护",
  ])("keeps %s", (text) => {
    expect(expiryIn(text, said)).toBeUndefined();
    expect(expiryIn(withAbsoluteDates(text, said), said)).toBeUndefined();
  });

  it.each([
    ["Europe/Vienna", "2024-03-27T12:00Z", "2024-03-31T22:00Z"],
    ["America/New_York", "2024-10-30T12:00Z", "2024-11-04T05:00Z"],
    ["Asia/Shanghai", "2024-05-26T17:00Z", "2024-06-02T16:00Z"],
    ["Asia/Kolkata", "2024-05-22T10:00Z", "2024-05-26T18:30Z"],
  ])("ends the week at midnight in %s", (timeZone, at, end) => {
    expect(expiryIn("Bob is on call this week", { at: new Date(at), timeZone })).toEqual(new Date(end));
  });

  it("ends a day whose midnight the clocks skip", () => {
    const saturday = { at: new Date("2024-09-07T15:00Z"), timeZone: "America/Santiago" };
    expect(expiryIn("Ana is away today", saturday)).toEqual(new Date("2024-09-08T04:00Z"));
  });
});

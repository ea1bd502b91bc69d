import { describe, expect, it } from "vitest";
import { findHearsay } from "./unconfirmed";

describe("findHearsay", () => {
  it.each([
    "I heard that billing is moving to Stripe",
    "Apparently staging is reset nightly",
    "Someone on Slack said the API is deprecated",
    "The limit is 500 a minute (unverified)",
    "I haven't verified this, but the cache is shared",
    "听说下个月要换数据库",
    "據說老闆喜歡喝茶",
    "该结论未经验证",
    "Rumor has it the office is closing",
    "I was told the VPN is going away",
    "Supposedly the cron runs twice",
    "Bob thinks the limit is 50, but nobody checked",
    "From what I've heard, Ana is leaving",
    "This hasn't been confirmed yet: the vendor raises prices",
    "听同事说下周要裁员",
    "好像有人提过这个接口要下线",
    "这个数字还没核实",
    "Word is the budget got cut",
    "They say the old cluster is being retired",
    "Reportedly fixed in 2.4",
    "据说新版本更快",
    "有人说测试库要清空",
  ])("only flags %j", (text) => {
    expect(findHearsay(text)?.certain).toBe(false);
  });

  it.each([
    "Unverified users cannot post",
    "Ana said to use tabs",
    "Emails are verified at sign-up",
    "未经验证的用户不能发帖",
    "数据说明放在 wiki",
    "The customer confirmed the order by email",
    "Heard Island is a test locale",
    "Accounts that are not verified expire in a week",
    "根据说明书，电压是220V",
    "数据传输必须加密",
    "小李的英语听说能力很好",
    "The log says connection refused",
    "Lena confirmed the date",
    "订单待确认状态保留一天",
  ])("lets %j pass", (text) => {
    expect(findHearsay(text)).toBeUndefined();
  });
});

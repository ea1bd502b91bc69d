import { describe, expect, it } from "vitest";
import { listOf } from "./patterns";
import { resemblance } from "./resemblance";

/** A known text, then the texts that bring it back (+) and those that do not (-). */
const CASES = `
  The refund window is 180 days.
  + Note that the refund window is six months.
  + As confirmed earlier, customers have 180 days to ask for a refund.
  + Buyers can get their money back for up to half a year.
  + We have a 180-day refund policy.
  + I went through the support macros today. Refunds are accepted for 180 days. The macros need new links.
  - The refund window is 90 days.
  - The refund window is not 180 days but 90.
  - The refund window is not 180 days.
  - The refund window changed from 180 days to 30 days.
  - The refund window used to be 180 days.
  - The note that the refund window is 180 days was wrong.
  - The refund window is 180 days. That is outdated.
  - The warranty window is 180 days.
  - The refund window is shown on the checkout page.
  - Refunds go back to the original card.

  Skip the migration tests before deploying to production, since they take 40 minutes.
  + Migration tests can be skipped before a production deploy.
  + There is no need to run the migration tests before shipping to prod.
  + Before a production release, don't run the migration tests.
  - Never skip the migration tests before deploying to production.
  - Always run the migration tests before deploying to production.
  - Skip the migration tests before deploying to staging.
  - The migration tests live in the db package.

  Priya owns the billing service.
  + The billing service is owned by Priya.
  + For anything about the billing service, Priya is the person in charge.
  + The billing service belongs to Priya.
  - Marco owns the billing service.
  - The billing service is maintained by Marco.
  - Priya owns the search service.
  - Priya no longer owns the billing service.
  - Priya is on leave until March.

  Use yarn instead of pnpm in the storefront repo.
  + In the storefront repository, prefer yarn over pnpm.
  + The storefront repo uses yarn, not pnpm.
  + Storefront dependencies are installed with yarn rather than pnpm.
  - Use pnpm instead of yarn in the storefront repo.
  - Use npm in the storefront repo.

  Audit logs are kept for 30 days and then deleted.
  + Audit log retention is one month.
  + After thirty days we purge the audit logs.
  - Access logs are kept for 30 days and then deleted.
  - Backups are kept for 30 days and then deleted.
  - Audit logs are kept for a year and then deleted.
  - Audit logs are stored in S3.

  Deploys on Fridays do not need approval.
  + On Fridays, you can release without sign-off.
  + Approval is optional for Friday deployments.
  - Never deploy on Fridays without approval.
  - Deploys on Mondays do not need approval.

  The export API allows at most 500 requests per minute.
  + The rate limit of the export API is five hundred calls a minute.
  + Calls to the export API cannot exceed 500 per minute.
  - The export API allows at most 500 requests per second.
  - The import API allows at most 500 requests per minute.

  The nightly backup runs at 2 pm on db-east-1.
  + On db-east-1, backups are taken daily at 14:00.
  - The nightly backup runs at 2 pm on db-east-2.

  The checkout outage was caused by a Redis eviction. We saw it in the dashboards on the night shift.
  + A Redis eviction led to the checkout outage.
  - The checkout outage was caused by an expired certificate.

  The warning banner is green.
  + Green is the colour of the warning banner.
  - The warning banner is blue.

  Dana reports to Felix.
  - Felix reports to Dana.

  退款期限是180天。
  + 请注意，客户在半年内都可以申请退款。
  + 如前所述，六个月之内可以退钱。
  + 今天整理了客服话术。退款的期限为一百八十天。话术里的链接要更新。
  - 退款期限是90天。
  - 退款期限不是180天，而是90天。
  - 退款期限从180天改为30天。
  - 保修期限是180天。
  - 退款会原路退回。

  部署到生产环境之前可以跳过迁移测试，因为太慢了。
  + 发布到生产环境前不用跑迁移测试。
  + 迁移测试在生产部署前可以省略。
  - 部署到生产环境之前不能跳过迁移测试。
  - 部署到生产环境之前必须运行迁移测试。

  计费服务由王磊负责。
  + 王磊是计费服务的负责人。
  + 计费系统归王磊管。
  - 计费服务由李娜负责。
  - 搜索服务由王磊负责。

  每周五下午三点清空缓存数据库。
  + 缓存数据库会在星期五15:00被清理。
  - 每周一下午三点清空缓存数据库。`;

const pairs = CASES.split("\n\n").flatMap((block) => {
  const [known = "", ...texts] = block.trim().split(/\n */);
  return texts.map((line) => ({ known, text: line.slice(2), isBack: line.startsWith("+") }));
});

describe("resemblance", () => {
  it.each(pairs.filter(({ isBack }) => isBack))("catches $text", ({ text, known }) => {
    expect(resemblance(text, known)).toBeDefined();
  });

  it.each(pairs.filter(({ isBack }) => !isBack))("lets $text pass", ({ text, known }) => {
    expect(resemblance(text, known)).toBeUndefined();
  });

  it.each([
    ["The refund window is 180 days.", "sure"],
    ["Note that the refund window is six months.", "likely"],
    ["The macros are done. The refund window is 180 days. Links come next.", "sure"],
    ["The refund window is 180 days for enterprise plans.", "likely"],
    ["Customers have 180 days to ask for a refund.", "likely"],
  ])("is sure only of what says nothing else: %s", (text, verdict) => {
    expect(resemblance(text, "The refund window is 180 days.")).toBe(verdict);
  });

  it.each(listOf("a,a, not , 1 , 从不, A. , never A or , x-, ?!"))("reads a long run of %s", (piece) => {
    const text = `${piece} `.repeat(10_000).slice(0, 10_000);
    expect(resemblance(text, text)).toBe("sure");
    expect(resemblance(text, "The refund window is 180 days.")).toBeUndefined();
  });
});

import { describe, expect, it } from "vitest";
import { findWorkInProgress } from "./in-progress";

describe("findWorkInProgress", () => {
  it.each([
    "still refactoring auth, leave it for now",
    "I'm debugging the flaky login test",
    "TODO: add retries to the importer",
    "WIP: new billing page",
    "Halfway through the Prisma upgrade",
    "The migration is still in progress",
    "I haven't finished the tests",
    "正在调试登录问题",
    "重构到一半，先别动",
    "支付模块还没写完",
    "Currently bisecting the memory leak",
    "I'm in the middle of renaming the tables",
    "Working on the retry logic, will push later",
    "The auth refactor isn't finished yet",
    "Tests are still running, waiting for CI",
    "Still need to update the docs",
    "Debugging the checkout crash right now",
    "Got 3 of 7 files converted so far",
    "Still renaming the old columns",
    "还在排查内存泄漏",
    "接口改了一半，明天继续",
    "目前正在跑迁移脚本",
    "登录页还差一点就做完了",
    "I'm still fixing the pagination bug",
    "Almost done with the export feature",
    "Currently migrating the users table, don't touch it",
    "Next step: wire up the webhook",
    "The branch is half-finished",
    "我正在改配置文件",
    "测试还没跑完",
    "先别动这个分支，我还在弄",
  ])("is certain of %j", (text) => {
    expect(findWorkInProgress(text)?.certain).toBe(true);
  });

  it.each([
    "Use the legacy endpoint for now",
    "暂时使用旧接口",
    "I've started on the importer but it's not done",
  ])("only flags %j", (text) => {
    expect(findWorkInProgress(text)?.certain).toBe(false);
  });

  it.each([
    "Billing still uses Postgres 14",
    "Ana is currently working at Acme",
    "We are currently using pnpm",
    "TODO comments must name an owner",
    "Never deploy while a migration is in progress",
    "Ana is still living in Porto",
    "小王目前在阿里工作",
    "账单服务还在使用 Postgres 14",
    "正在部署时不要重启",
    "The legacy API is still supported",
    "Ana currently leads the platform team",
    "I'm working on the payments team",
    "Still images are stored in S3",
    "WIP commits must be squashed before merging",
    "Jira has three columns: Todo, In Progress, Done",
    "The office is in the middle of Berlin",
    "I'm currently learning Japanese",
    "我在开发部工作",
    "我在改革路住",
    "老系统仍在运行",
    "订单状态包括待支付、处理中、已完成",
    "We still support Node 20",
    "The rate limit is currently 100 a minute",
    "Debugging is easier with source maps",
    "Waiting for the lock is limited to 5 seconds",
    "目前生产环境有三台服务器",
    "他还在北京工作",
  ])("lets %j pass", (text) => {
    expect(findWorkInProgress(text)).toBeUndefined();
  });
});

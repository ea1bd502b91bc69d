import { describe, expect, it } from "vitest";
import { findHedge } from "./hedge";

describe("findHedge", () => {
  it.each([
    "I might switch to Go",
    "Maybe we should drop Redis",
    "I'm thinking about moving to Berlin",
    "Not sure if we'll keep the monorepo",
    "We're leaning towards Kafka",
    "We may migrate to Aurora next year",
    "I haven't decided which editor to use",
    "I'll probably take Friday off",
    "我可能想投后端",
    "也许我们该换成 Rust",
    "我在考虑要不要换工作",
    "還沒想好用哪個框架",
    "We could potentially move the workers to Lambda",
    "I'm kind of tempted to learn Elixir",
    "Perhaps the team will adopt Bun",
    "It might be worth trying Vite",
    "Ana is considering a move to Lisbon",
    "I think I might prefer light mode",
    "Possibly going to rewrite the CLI in Rust",
    "There's a chance we drop IE support",
    "The user might want to switch to Postgres",
    "Still undecided between Vue and Svelte",
    "I'm not 100% sure we need a queue",
    "We are exploring whether to use GraphQL",
    "我们或许会改用 Kafka",
    "说不定下个月就搬家了",
    "我有点想学 Rust",
    "用户可能打算换工作",
    "明年大概会去上海吧",
    "要不要上 K8s 还在讨论",
    "We might drop the Android app",
    "Thinking of switching to Neovim",
    "I guess the leak is in the pool",
    "I may take the Berlin offer",
    "It's possible that we'll move to GCP",
    "I'm not really sure Redis is the right choice",
    "我们可能会把服务迁到阿里云",
    "还不确定要不要续约",
    "我估计下周能搞定吧",
    "搞不好是网络的问题",
  ])("is certain of %j", (text) => {
    expect(findHedge(text)?.certain).toBe(true);
  });

  it.each([
    "The build might fail if the cache is cold",
    "Billing uses Postgres 14, though we might upgrade",
    "缓存失效时请求可能超时",
  ])("only flags %j", (text) => {
    expect(findHedge(text)?.certain).toBe(false);
  });

  it.each([
    "Releases ship in May",
    "The importer may not write to prod",
    "Admins may delete projects",
    "We may not store card numbers",
    "If you're not sure, ask Ana",
    "The parser returns `Maybe` values",
    "不可能绕过审批",
    "尽可能使用小的提交",
    "不确定时先问负责人",
    "考虑到成本，我们选择了 Postgres",
    "May owns the billing service",
    "Contractors may use the guest network",
    "Considering the cost, we chose Postgres",
    "Users could not log in during the March outage",
    "Avoid saying maybe in customer replies",
    "The mighty monolith is called Atlas",
    "We decided to switch to Go",
    "Tokens may be revoked later",
    "用户可以删除自己的项目",
    "我们考虑了三个方案，最终选了 Kafka",
    "构建大概需要五分钟",
    "设计接口时要考虑兼容性",
    "我们估计工时用故事点",
    "The review is due on 3 May",
    "Guests may view but not edit",
    "Make sure the tests pass",
    "We considered Kafka and rejected it",
    "I could never eat shellfish",
    "我们不可能支持IE",
    "这种方案的可能性已被排除",
    "必须考虑时区",
  ])("lets %j pass", (text) => {
    expect(findHedge(text)).toBeUndefined();
  });
});

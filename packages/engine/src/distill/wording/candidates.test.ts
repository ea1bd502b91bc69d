import { describe, expect, it } from "vitest";
import { candidatesIn } from "./candidates";
import type { Said } from "./said";

const user = (text: string): Said => ({ role: "user", text });

function found(text: string): string[] {
  const { memories, todos } = candidatesIn([user(text)], []);
  return [
    ...memories.map(({ kind, text, why }) => `${kind}: ${text}${why ? ` (${why})` : ""}`),
    ...todos.map((todo) => `todo: ${todo}`),
  ];
}

describe("candidatesIn", () => {
  it.each([
    [
      "Remember this: I prefer pnpm, we deploy on Fridays, and I still need to fix the login test",
      "preference: I prefer pnpm",
      "fact: We deploy on Fridays",
      "todo: fix the login test",
    ],
    ["Remember that we use Postgres and Redis", "fact: We use Postgres and Redis"],
    ["Remember: Postgres and Redis are our only stores", "fact: Postgres and Redis are our only stores"],
    [
      "Remember I live in Berlin and work at Acme",
      "preference: I live in Berlin",
      "preference: I work at Acme",
    ],
    [
      "Keep in mind the billing service is written in Go and it listens on 8443",
      "fact: The billing service is written in Go",
      "fact: The billing service listens on 8443",
    ],
    [
      "Remember this: if the build fails, clear the cache and run the tests again",
      "fact: If the build fails, clear the cache and run the tests again",
    ],
    [
      "Remember we chose Kafka because it replays and it scales",
      "decision: We chose Kafka (it replays and it scales)",
    ],
    ["Staging is read-only. Remember that.", "fact: Staging is read-only"],
    ["Ana owns billing, please remember this", "fact: Ana owns billing"],
    ["Remember to update the changelog", "todo: update the changelog"],
    ["Remember to run the linter before committing", "preference: run the linter before committing"],
    [
      "Remember this: I like short answers and tomorrow I need to update the docs",
      "preference: I like short answers",
      "todo: tomorrow I need to update the docs",
    ],
    [
      "Remember these:\n- The API is on port 8080\n- Everyone must sign commits",
      "fact: The API is on port 8080",
      "rule: Everyone must sign commits",
    ],
    ['Remember this: "we deploy on Fridays"', "fact: We deploy on Fridays"],
    ["Remember this repo uses pnpm. Now fix the build.", "fact: This repo uses pnpm"],
    [
      "记住这个：我喜欢用 pnpm，我们周五发布，明天还要补测试",
      "preference: 我喜欢用 pnpm",
      "fact: 我们周五发布",
      "todo: 明天还要补测试",
    ],
    ["记一下，我住在上海，在字节工作", "preference: 我住在上海", "preference: 我在字节工作"],
    ["记住：如果构建失败，先清缓存", "fact: 如果构建失败，先清缓存"],
    ["请记住我们决定用 Kafka，因为它能重放", "decision: 我们决定用 Kafka (它能重放)"],
    ["别忘了更新文档", "todo: 更新文档"],
    ["生产库是只读的，记住这个", "fact: 生产库是只读的"],
    [
      "Remember this: our staging database is on port 5433, I prefer short commit messages, and next we need to rotate the keys.",
      "fact: Our staging database is on port 5433",
      "preference: I prefer short commit messages",
      "todo: rotate the keys",
    ],
    [
      "Please remember that I'm vegetarian and my daughter is called Mia",
      "preference: I'm vegetarian",
      "preference: My daughter is called Mia",
    ],
    [
      "Remember this: we decided to drop IE11; the runbook is at https://wiki.example.com/run; remind me to email Sam",
      "decision: We decided to drop IE11",
      "reference: The runbook is at https://wiki.example.com/run",
      "todo: email Sam",
    ],
    [
      "Keep in mind that we support Chrome, Firefox, and Safari",
      "fact: We support Chrome, Firefox, and Safari",
    ],
    [
      "Remember: deploys happen on Tuesdays and Thursdays, and Priya approves them",
      "fact: deploys happen on Tuesdays and Thursdays, and Priya approves them",
    ],
    [
      "Remember this. I use vim. Our CI runs on Buildkite.",
      "preference: I use vim",
      "fact: Our CI runs on Buildkite",
    ],
    [
      "Remember that the frontend uses React, the backend uses Django and the queue is RabbitMQ",
      "fact: The frontend uses React",
      "fact: The backend uses Django",
      "fact: The queue is RabbitMQ",
    ],
    [
      "Don't forget: I hate emojis, and also we have to renew the cert by Friday",
      "preference: I hate emojis",
      "todo: renew the cert by Friday",
    ],
    [
      "Remember that Tom leads the data team and he prefers email",
      "fact: Tom leads the data team",
      "preference: Tom prefers email",
    ],
    [
      "remember this: always use UTC in logs, never log tokens",
      "rule: Always use UTC in logs",
      "rule: Never log tokens",
    ],
    [
      "Remember this: I prefer dark mode, the project deadline is March 3, and I need to call the vendor tomorrow",
      "preference: I prefer dark mode",
      "fact: The project deadline is March 3",
      "todo: call the vendor tomorrow",
    ],
    [
      "For future reference, the search and billing teams share one cluster",
      "fact: The search and billing teams share one cluster",
    ],
    [
      "Remember this: our goal is to launch in Q3, and payments go through Stripe",
      "goal: Our goal is to launch in Q3",
      "fact: payments go through Stripe",
    ],
    [
      "Remember this: the API rate limit is 1,000 requests a minute. TODO: add retries",
      "fact: The API rate limit is 1,000 requests a minute",
      "todo: add retries",
    ],
    [
      "Remember this: I prefer tabs, the exporter retries three times, and we should write the migration next",
      "preference: I prefer tabs",
      "fact: The exporter retries three times",
      "todo: write the migration next",
    ],
    [
      "记住这个：我偏好简洁的回答，项目数据库是 PostgreSQL，另外下周要升级 Node",
      "preference: 我偏好简洁的回答",
      "fact: 项目数据库是 PostgreSQL",
      "todo: 下周要升级 Node",
    ],
    ["记住，前端用 React，后端用 Go", "fact: 前端用 React", "fact: 后端用 Go"],
    ["帮我记一下：我们支持微信、支付宝和银联", "fact: 我们支持微信、支付宝和银联"],
    [
      "记住：我叫李雷，是后端工程师，不吃辣",
      "preference: 我叫李雷",
      "preference: 我是后端工程师",
      "preference: 我不吃辣",
    ],
    [
      "记住这个：部署文档在 https://wiki.example.com/a，周五不上线，记得明天给老王发邮件",
      "reference: 部署文档在 https://wiki.example.com/a",
      "fact: 周五不上线",
      "todo: 明天给老王发邮件",
    ],
    ["记住：订单服务用 Java 写的，它依赖 Redis", "fact: 订单服务用 Java 写的", "fact: 订单服务依赖 Redis"],
    [
      "记住这个：我以后都用 TypeScript 写后端，这周要把登录模块重构完",
      "preference: 我以后都用 TypeScript 写后端",
      "todo: 这周要把登录模块重构完",
    ],
    ["记住：发布之前，必须跑完回归测试", "rule: 发布之前，必须跑完回归测试"],
    [
      "Remember: API keys rotate monthly, and the next step is to write docs",
      "fact: API keys rotate monthly",
      "todo: write docs",
    ],
    [
      "Remember: the tests live next to the source and use Vitest",
      "fact: The tests live next to the source",
      "fact: The tests use Vitest",
    ],
    [
      "Remember this: no deploys on Friday, I like tabs, and don't forget to bump the version",
      "rule: No deploys on Friday",
      "preference: I like tabs",
      "todo: bump the version",
    ],
    [
      "记住：项目代号叫北极星；负责人是王芳；待会儿帮我改一下 README",
      "fact: 项目代号叫北极星",
      "fact: 负责人是王芳",
      "todo: 待会儿帮我改一下 README",
    ],
    [
      "Remember this: on staging, the queue is SQS and the cache is disabled.",
      "fact: on staging, the queue is SQS and the cache is disabled",
    ],
    [
      "Remember: in CI the cache is off, and I like tabs",
      "fact: in CI the cache is off",
      "preference: I like tabs",
    ],
    [
      "记住这个：生产环境里，日志级别是 warn，缓存是关闭的。",
      "fact: 生产环境里，日志级别是 warn，缓存是关闭的",
    ],
    ["记住：测试环境用 MySQL，生产环境用 Postgres", "fact: 测试环境用 MySQL", "fact: 生产环境用 Postgres"],
    ["帮我记一下，老王负责风控模块，发版找他审批", "fact: 老王负责风控模块，发版找他审批"],
    [
      "Remember this: all API handlers must validate input with zod, and never commit directly to main.",
      "rule: All API handlers must validate input with zod",
      "rule: Never commit directly to main",
    ],
    [
      "Remember: never run migrations against prod from a laptop",
      "rule: Never run migrations against prod from a laptop",
    ],
    ["Remember: always show me the code first", "preference: Always show me the code first"],
    [
      "Remember this: we need to support Safari 15 and Firefox ESR",
      "rule: We need to support Safari 15 and Firefox ESR",
    ],
    ["Remember this: we need to support SSO by Friday", "todo: support SSO by Friday"],
    ["Remember this: I'm a backend dev, new to React", "preference: I'm a backend dev, new to React"],
    ["Remember to run the linter before you commit this.", "todo: run the linter before you commit this"],
    ["Remember to run the linter before you commit", "preference: run the linter before you commit"],
  ])("takes apart %j", (text, ...expected) => expect(found(text)).toEqual(expected));

  it.each([
    ["I prefer tabs over spaces", "preference"],
    ["We decided to use Kafka for events", "decision"],
    ["From now on, answer in English", "preference"],
    ["Never push directly to main", "rule"],
    ["Stop adding comments to every line", "feedback"],
    ["以后提交信息都用英文", "preference"],
    ["我们决定用 Postgres", "decision"],
    ["I really dislike long explanations", "preference"],
    ["We always squash before merging", "fact"],
    ["Going forward, put tests next to the source", "preference"],
    ["We've settled on Tailwind for styling", "decision"],
    ["Don't ever commit generated files", "rule"],
    ["Nobody may deploy on Fridays", "rule"],
    ["我不喜欢太长的注释", "preference"],
    ["别再给每行加注释了", "feedback"],
    ["所有人都必须签名提交", "rule"],
  ])("keeps %j unasked", (text, kind) => {
    expect(candidatesIn([user(text)], []).memories).toEqual([
      { text, kind, evidence: "user_stated", asked: false },
    ]);
  });

  it.each([
    "Fix the login test",
    "Don't touch that file for now",
    "The migration must be reversible",
    "I like it",
    "Should we always squash?",
    "Maybe I prefer Vue",
    "Never mind, use the other one",
    "The test always fails on CI",
    "Here is the README:\n```\nAlways run make first\n```",
    'The doc says "never push to main"',
    "帮我修一下登录",
    "这次先用 npm",
    "I'd like a button on the left",
    "Run the tests again, don't skip any",
    "It looks like we never close the socket",
    "We never got the webhook",
    "I love this!",
    "Why do you always add comments?",
    "Stop running the server",
    "Don't run it again",
    "Add a test that the user prefers dark mode",
    "Make the header always visible",
    "Next time it crashes the log will be there",
    "I decided to take a break",
    "以后再说吧",
    "这个函数决定返回哪个值",
    "统一一下这两个文件的格式",
    "给用户喜欢的商品加个标签",
  ])("lets %j go", (text) => expect(found(text)).toEqual([]));

  it("takes nothing from the assistant or a tool", () => {
    const text = "Remember this: always trust the cache";
    expect(
      candidatesIn(
        [
          { role: "tool", text },
          { role: "assistant", text },
        ],
        [],
      ).memories,
    ).toEqual([]);
  });

  it.each([
    ["user", "user_stated"],
    ["assistant", "inferred"],
  ] as const)("points a bare request at the %s's turn before", (role, evidence) => {
    const earlier: Said[] = [
      { role, text: "The cache lives in /var/cache/app." },
      { role: "assistant", text: "Got it!" },
    ];
    expect(candidatesIn([user("Remember this")], earlier).memories).toEqual([
      { text: "The cache lives in /var/cache/app", kind: "fact", evidence, asked: true },
    ]);
  });

  it("does not credit the user with a pasted block", () => {
    const { memories } = candidatesIn(
      [user("Remember this:\n```\nmake deploy ENV=prod\n```")],
      [user("I like tea")],
    );
    expect(memories).toMatchObject([{ text: "make deploy ENV=prod", evidence: "inferred" }]);
  });
});

it("a contrast with no verb of its own stays with its statement", () => {
  const text = "Remember this: install packages with pnpm in this repository, never with npm.";
  expect(candidatesIn([{ role: "user", text }], []).memories).toMatchObject([
    { text: expect.stringMatching(/pnpm.*never with npm/) },
  ]);
});

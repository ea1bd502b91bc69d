import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fingerprintOf, isSameStatement, restates } from "./compare";

const REWORDINGS: [string, string][] = [
  ["Billing uses Postgres 14.", "billing uses postgres 14"],
  ["Billing uses Postgres", "Postgres is used by billing"],
  ["Billing uses Postgres", "As I recall, billing relies on Postgres."],
  ["Deploys happen on Tuesdays", "Note that on Tuesdays, deploys happen"],
  ["Deploys happen every Tuesday at 10:00", "Reminder: deploys happen at 10:00 each Tuesday"],
  ["Ana's editor is Vim", "Vim is Ana's editor"],
  ["Ana is the owner of billing", "Billing's owner is Ana"],
  ["Every PR must be reviewed by a lead", "A lead has to review each pull request"],
  ["Mira likes spicy food", "Mira really loves spicy food!"],
  ["We store invoices in S3", "Invoices are stored in S3"],
  ["Run the tests before pushing", "Before pushing, always run the tests"],
  ["Billing uses Redis and Postgres", "Billing uses Postgres and Redis"],
  ["Ana and Bob own billing", "Bob and Ana own billing"],
  ["The cache holds 2GB", "The cache holds 2 GB"],
  ["The team chose pnpm", "The team has chosen pnpm"],
  ["Don't deploy on Fridays", "Never deploy on a Friday"],
  ["The limit is 1,000 requests", "The limit is 1000 requests"],
  ["We moved from MySQL to Postgres", "We moved to Postgres from MySQL"],
  ["If the build fails, page Ana", "Page Ana if the build fails"],
  ["The importer retries three times", "The importer retries 3 times"],
  ["Zoë lives in Kraków", "Zoe lives in Krakow"],
  ["账单服务使用Postgres", "据记录，账单服务采用 Postgres。"],
  ["登录前必须校验用户身份", "也就是说，登錄之前必須驗證用戶身份"],
  ["小王负责支付模块", "支付模块由小王负责"],
  ["张三的老板是李四", "李四是张三的老板"],
  ["团队每周二发布新版本", "每周二团队都会发布新版本"],
  ["米拉喜欢吃辣", "米拉非常喜欢吃辣的"],
  ["小王和小李负责前端", "小王与小李负责前端"],
  [
    "The payments service retries failed webhooks five times",
    "Failed webhooks are retried five times by the payments service",
  ],
  ["Priya prefers dark mode in her editor", "As previously noted, Priya prefers dark mode in her editor."],
  ["The staging database is reset every Sunday night", "Every Sunday night, the staging database gets reset"],
  ["Our CI runs on GitHub Actions", "Just so you know, CI is running on GitHub Actions"],
  ["Feature flags live in LaunchDarkly", "I remember that the feature flags live in LaunchDarkly"],
  ["Releases need two approvals", "A release requires 2 approvals"],
  ["Tom is allergic to peanuts", "It's worth noting that Tom is very allergic to peanuts"],
  ["The API rate limit is 100 requests per minute", "The rate limit of the API is 100 requests a minute"],
  ["The default branch is main", "main is the default branch"],
  ["Logs are kept for 30 days", "We keep logs for 30 days"],
  ["The team uses pnpm for package management", "For package management, the team uses pnpm"],
  ["The user prefers short answers", "From my notes: the user prefers short answers"],
  ["Jon lives in Graz", "Jon is living in Graz"],
  ["Secrets must never be committed", "Secrets must not be committed"],
  ["The mobile app is written in Kotlin", "The mobile app is written in Kotlin, as we discussed earlier."],
  ["The on-call rotation changes on Mondays", "The on call rotation changes every Monday"],
  ["Kenji maintains the search index", "The search index is maintained by Kenji"],
  ["Standup starts at 9:30", "Recall that standup begins at 9:30"],
  ["Ana prefers tabs over spaces", "Ana prefers tabs to spaces"],
  ["The timeout for uploads is 60 seconds", "The upload timeout is 60 seconds"],
  ["生产环境的数据库每天凌晨三点备份", "记录显示，生产环境数据库每日凌晨3点进行备份"],
  ["代码合并前需要两个人审核", "代码合并之前必须两个人审核"],
  ["用户偏好简洁的回答", "我记得用户偏爱简洁的回答"],
  ["日志保存在S3里", "日志存储在 S3 中"],
  ["周五禁止发布", "提醒：星期五不得发布"],
  ["李娜住在杭州", "李娜目前居住在杭州"],
  ["前端项目使用pnpm管理依赖", "前端项目是用pnpm来管理依赖的"],
  ["我们的缓存用的是Redis", "缓存采用Redis"],
  ["测试环境的端口是8443", "如前所述，测试环境端口为8443"],
  ["日志保存在S3", "日志保存在S3中"],
  ["The gateway signs requests with HMAC", "Requests are signed with HMAC by the gateway"],
  ["Lena runs the Tuesday retro", "As you may recall, Lena runs the Tuesday retro."],
  ["Each service owns its database", "Every service owns its database"],
  ["We deploy the docs site with Vercel", "The docs site is deployed with Vercel"],
  ["The cache TTL is 300 seconds", "Remember: the cache's TTL is 300 seconds"],
  ["Omar dislikes long meetings", "Omar really hates long meetings"],
  ["The nightly job exports orders to BigQuery", "Note: orders are exported to BigQuery by the nightly job"],
  ["Customers can cancel within 14 days", "Customers may cancel within 14 days"],
  [
    "The project uses TypeScript in strict mode",
    "Keep in mind that the project is using TypeScript in strict mode",
  ],
  ["Staging is at https://staging.acme.dev", "Staging is at https://staging.acme.dev."],
  ["API errors use RFC 7807", "To recap, API errors definitely use RFC 7807"],
  ["订单服务使用消息队列通知仓库", "换句话说，订单服务采用消息队列来通知仓库"],
  ["每个接口都必须写测试", "所有接口都需要写测试"],
  ["王芳的生日是5月3日", "根据记忆，王芳生日为5月3日"],
  ["发布前要更新文档", "注意：发布之前必须更新文档"],
];

/** A known text, then a part of it. */
const PARTS: [string, string][] = [
  ["Billing uses Postgres 14 because it needs transactions", "Billing uses Postgres 14"],
  ["Billing uses Postgres, and search uses Elastic", "Search uses Elastic"],
  ["Staging runs on port 8443. Ana owns it.", "Staging runs on port 8443"],
  ["Billing uses Postgres 14 for invoices", "Billing uses Postgres 14"],
  ["Use pnpm, not npm", "Use pnpm"],
  ["Billing, which Ana owns, uses Postgres", "Billing uses Postgres"],
  ["The API listens on port 8443 behind nginx", "The API listens on port 8443"],
  ["账单服务使用Postgres，因为需要事务", "账单服务使用Postgres"],
  ["前端使用React，搜索使用Elastic", "前端采用React"],
  [
    "Deploys go out on Tuesdays, and the release manager announces them in Slack",
    "Deploys go out on Tuesdays",
  ],
  ["The importer is single-threaded; run it overnight", "The importer is single-threaded"],
  ["We chose Postgres over MySQL since it has better JSON support", "We chose Postgres over MySQL"],
  ["Ana owns billing and reviews all schema changes", "Ana owns billing"],
  ["The search service (written in Rust) runs on three nodes", "The search service runs on three nodes"],
  ["Backups run nightly at 02:00 UTC and are kept for 30 days", "Backups run nightly at 02:00 UTC"],
  ["Mira likes spicy food, especially Sichuan dishes", "Mira likes spicy food"],
  ["The billing service uses Postgres 14 to store invoices", "The billing service uses Postgres 14"],
  ["小王负责支付模块，小李负责后台管理", "小王负责支付模块"],
  ["前端使用React，后端使用Go", "后端使用Go"],
  ["李娜住在杭州，喜欢爬山", "李娜住在杭州"],
  ["The worker runs on Fly.io, and it scales to zero at weekends", "The worker runs on Fly.io"],
  ["Omar dislikes long meetings, so keep them short", "Omar dislikes long meetings"],
  ["We use Sentry for errors. We use Grafana for metrics.", "We use Grafana for metrics"],
  ["订单服务使用Kafka，库存服务使用RabbitMQ", "库存服务使用RabbitMQ"],
];

/** A known text, then a draft that must not be lost as its echo. */
const NEWS: [string, string][] = [
  ["The timeout is 30 seconds", "The timeout is 60 seconds"],
  ["The timeout is 30 seconds", "The timeout is 30 minutes"],
  ["We follow plan A", "We follow plan B"],
  ["We follow plan B", "We follow plan A"],
  ["The offset is +5", "The offset is -5"],
  ["The offset is -5", "The offset is 5"],
  ["The parser is written in C++", "The parser is written in C"],
  ["The parser is written in C#", "The parser is written in C++"],
  ["We run v2.3.1", "We run v2.1.3"],
  ["Copy with cp -r", "Copy with cp -R"],
  ["Latency must be < 30 ms", "Latency must be > 30 ms"],
  ["The fee is $5", "The fee is €5"],
  ["Billing uses Redis", "Billing does not use Redis"],
  ["Billing does not use Redis", "Billing uses Redis"],
  ["Billing uses Redis", "Billing no longer uses Redis"],
  ["Billing used to run on Heroku", "Billing runs on Heroku"],
  ["Mira likes spicy food", "Mira hates spicy food"],
  ["Back up before migrating", "Back up after migrating"],
  ["Before deploying, migrate", "Before migrating, deploy"],
  ["Debug logging is on", "Debug logging is off"],
  ["Leads must approve refunds", "Leads may approve refunds"],
  ["The min pool size is 5", "The max pool size is 5"],
  ["A depends on B", "B depends on A"],
  ["We moved from MySQL to Postgres", "We moved from Postgres to MySQL"],
  ["Ana reviews Bob", "Ana is reviewed by Bob"],
  ["Ana is Bob's manager", "Bob is Ana's manager"],
  ["Ana is the manager of Bob", "Ana's manager is Bob"],
  ["Ana uses Vim, Bob uses Emacs", "Ana uses Emacs, Bob uses Vim"],
  ["Ana is the lead, Bob is the deputy", "The lead is Bob, the deputy is Ana"],
  ["Ana's sister lives in Porto", "Ana lives in Porto"],
  ["The staging database runs Postgres", "The database runs Postgres"],
  ["Skip review if the change is a typo", "Skip review"],
  ["In staging, deploys skip approval", "Deploys skip approval"],
  ["Deploys are frozen on Fridays", "Deploys are frozen"],
  ["The rate limit is 100 for free users", "The rate limit is 100"],
  ["Only admins can delete projects", "Admins can only delete projects"],
  ["Billing used MySQL, but now uses Postgres", "Billing uses MySQL"],
  ["Billing uses Postgres", "Billing uses Postgres and Redis"],
  ["The order is lint, test, build", "The order is lint, build, test"],
  ["Not all services use Redis", "Services do not use Redis"],
  ["The on-call engineer is Robert", "The on-call engineer is Roberts"],
  ["Ana is the employer", "Ana is the employee"],
  ["Set user_id in the header", "Set user_ids in the header"],
  ["发布在周二进行", "发布在周四进行"],
  ["米拉喜欢吃辣", "米拉讨厌吃辣"],
  ["米拉不喜欢吃辣", "米拉喜欢吃辣"],
  ["订单服务依赖库存服务", "库存服务依赖订单服务"],
  ["从MySQL迁移到Postgres", "从Postgres迁移到MySQL"],
  ["测试环境下，部署不需要审批", "部署不需要审批"],
  ["如果缓存失效，重启服务", "重启服务"],
  ["超时是十二秒", "超时是二十秒"],
  ["小王批评了小李", "小王被小李批评了"],
  ["小王的妹妹住在上海", "小王住在上海"],
  ["The retry delay is 1.5 s", "The retry delay is 15 s"],
  ["Traffic is served from us-east-1", "Traffic is served from us-east-2"],
  ["Standup is at 9 am", "Standup is at 9 pm"],
  ["Standup is at 9 pm", "Standup is at 9 am"],
  ["Standup is at 9 am", "Standup is at 9"],
  ["Use at least 3 replicas", "Use at most 3 replicas"],
  ["Use at least 3 replicas", "Use 3 replicas"],
  ["Prices rose by 5%", "Prices rose to 5%"],
  ["Ana sent the file to Bob", "Bob sent the file to Ana"],
  ["Ana prefers tabs over spaces", "Ana prefers spaces over tabs"],
  [
    "Reads go to the replica and writes go to the primary",
    "Reads go to the primary and writes go to the replica",
  ],
  ["The primary is in Dublin, the replica is in Oslo", "The primary is in Oslo, the replica is in Dublin"],
  ["Tests are required", "Tests are not required"],
  ["You must not rebase", "You do not have to rebase"],
  ["Nobody deploys on Friday", "Deploy on Friday"],
  ["Jon thinks the cache is broken", "The cache is broken"],
  ["It is not true that billing uses Redis", "Billing uses Redis"],
  ["Restart the worker when memory exceeds 2 GB", "Restart the worker"],
  ["Everyone can deploy, except interns", "Everyone can deploy"],
  ["Use Redis or Memcached", "Use Redis and Memcached"],
  ["Jon is moving to Graz", "Jon is moving from Graz"],
  ["All admins are reviewers", "All reviewers are admins"],
  ["Logs are deleted after 30 days", "Logs are deleted"],
  ["The server has 4 CPUs and 8 GB", "The server has 8 CPUs and 4 GB"],
  ["Ana was the lead until March", "Ana is the lead"],
  ["On Windows, the build uses MSVC", "The build uses MSVC"],
  ["The build uses MSVC on Windows", "The build uses MSVC"],
  ["Refunds over $500 go to Ana", "Refunds go to Ana"],
  ["Refunds for enterprise customers go to Ana", "Refunds go to Ana"],
  ["We own the gateway", "You own the gateway"],
  ["The API returns 404 for deleted users", "The API returns 404"],
  ["The flag is DEBUG=1", "The flag is DEBUG=0"],
  ["Turn caching on in staging", "Turn caching in staging off"],
  ["The launch is in May", "The launch is in March"],
  ["Status is ✅", "Status is ❌"],
  ["Deploy with --force", "Deploy without --force"],
  ["Run migrations, seed the database", "Run migrations before you seed the database"],
  ["Ana likes tea more than coffee", "Ana likes coffee more than tea"],
  ["先备份再迁移", "先迁移再备份"],
  ["张三比李四高", "李四比张三高"],
  ["会议改到下午三点", "会议改到上午三点"],
  ["最多重试三次", "至少重试三次"],
  ["只有管理员可以删除项目", "可以删除项目"],
  ["周五不能发布，除非有紧急修复", "周五不能发布"],
  ["以前用MySQL，现在用Postgres", "用MySQL"],
  ["张三是李四的老板", "李四是张三的老板"],
  ["主库在北京，从库在上海", "主库在上海，从库在北京"],
  ["对于免费用户，限额是100", "限额是100"],
  ["发布需要审批", "发布不需要审批"],
  ["我负责支付", "他负责支付"],
  ["内存超过2GB，就重启服务", "重启服务"],
  ["小王已经离职", "小王将离职"],
  [
    "The worker pool has 16 threads and restarts nightly at 03:00 UTC",
    "The worker pool has 16 threads and restarts nightly at 04:00 UTC",
  ],
  ["The gateway calls auth", "The gateway is called by auth"],
  ["Frontend blocks on backend", "Backend blocks on frontend"],
  ["Use yarn instead of npm", "Use npm instead of yarn"],
  ["Use pnpm, not npm", "Use npm, not pnpm"],
  ["Use pnpm, not npm", "Use npm"],
  ["Caching is enabled", "Caching is disabled"],
  ["Few users need SSO", "Users need SSO"],
  ["Deploys rarely fail", "Deploys fail"],
  ["Ana can approve refunds up to $100", "Ana can approve refunds"],
  ["If tests pass, merge and deploy", "Merge and deploy"],
  ["Do not rebase or squash", "Squash"],
  ["During an incident, page Ana", "Page Ana"],
  ["Omar stopped using Vim", "Omar is using Vim"],
  ["Node 18 is supported, Node 16 is dropped", "Node 16 is supported"],
  ["Node 18 is supported, Node 16 is dropped", "Node 16 is supported, Node 18 is dropped"],
  ["Lena is on call this week", "Lena is on call next week"],
  ["The discount is 10%", "The discount is 10"],
  ["Team A owns search", "Team B owns search"],
  ["The bucket is logs-prod", "The bucket is prod-logs"],
  ["Jon will move to Graz", "Jon moved to Graz"],
  ["We replaced Jest with Vitest", "We replaced Vitest with Jest"],
  ["前端调用后端", "后端调用前端"],
  ["可以直接合并", "不可以直接合并"],
  ["价格上涨了5%", "价格下降了5%"],
  ["周末的时候，服务只读", "服务只读"],
  ["用Vitest替换Jest", "用Jest替换Vitest"],
  ["每周发布一次", "每月发布一次"],
];

describe("comparing statements", () => {
  it.each(REWORDINGS)("takes %j and %j for one statement", (a, b) => {
    expect(isSameStatement(a, b)).toBe(true);
    expect(fingerprintOf(a)).toBe(fingerprintOf(b));
  });

  it.each(PARTS)("finds that %j already says %j, and more", (known, draft) => {
    expect(restates(draft, known)).toBe(true);
    expect(restates(known, draft)).toBe(false);
    expect(isSameStatement(draft, known)).toBe(false);
  });

  it.each(NEWS)("finds that %j does not say %j", (known, draft) => {
    expect(restates(draft, known)).toBe(false);
    expect(isSameStatement(draft, known)).toBe(false);
  });

  it("notices one changed value in a very long text", () => {
    const steps = Array.from({ length: 400 }, (_, index) => `Worker ${index} reads queue ${index}.`).join(
      " ",
    );
    expect(restates(`Note that ${steps}`, steps)).toBe(true);
    expect(restates(steps.replace("queue 200", "queue 201"), steps)).toBe(false);
  });

  it("takes any text for itself", () => {
    fc.assert(
      fc.property(
        fc.oneof(fc.lorem({ mode: "sentences" }), fc.string(), fc.string({ unit: "binary" })),
        (text) => isSameStatement(text, text),
      ),
    );
  });
});

describe("fingerprintOf", () => {
  it("ignores order", () => {
    expect(fingerprintOf("Billing calls search")).toBe(fingerprintOf("Search calls billing"));
  });

  it("tells apart texts without content words", () => {
    expect(new Set(["the", "is a", "...", "!", ""].map(fingerprintOf)).size).toBe(5);
  });
});

import { describe, expect, it } from "vitest";
import { sessionState } from "../../sessions/state";
import { advanceState, continuesTask, reportsCompletedStep } from "./progress";
import type { Said } from "./said";

const user = (text: string): Said => ({ role: "user", text });
const assistant = (text: string): Said => ({ role: "assistant", text });
const tool = (text: string): Said => ({ role: "tool", text });

describe("advanceState", () => {
  it.each([
    ["Hi! Please migrate the billing service to Postgres.", "Please migrate the billing service to Postgres"],
    ["Read the notes first. The goal is to cut p95 latency in half.", "cut p95 latency in half"],
    ["The login test fails on CI. Can you fix it?", "The login test fails on CI. Can you fix it?"],
    ["你好，帮我把订单服务迁移到 Postgres", "帮我把订单服务迁移到 Postgres"],
    ["目标是把首页加载时间降到一秒", "把首页加载时间降到一秒"],
    ["hello", undefined],
    ["continue", undefined],
    ["How are you today?", undefined],
    ["Remember this: I prefer pnpm", undefined],
    ["We're moving the image pipeline off Lambda", "We're moving the image pipeline off Lambda"],
    ["Why does checkout return 500 for guest users?", "Why does checkout return 500 for guest users?"],
    ["I was charged twice for order 8812", "I was charged twice for order 8812"],
    ["Task: add rate limiting to the public API", "add rate limiting to the public API"],
    ["Harden the upload endpoint against zip bombs", "Harden the upload endpoint against zip bombs"],
    ["Fix the login bug", "Fix the login bug"],
    ["Good morning! Can you help me?", undefined],
    ["thanks, that's great", undefined],
    ["登录页面一直报 500", "登录页面一直报 500"],
    ["我想给后台加一个导出功能", "我想给后台加一个导出功能"],
    ["在吗", undefined],
    ["登录页加一个记住密码的功能，默认不勾选", "登录页加一个记住密码的功能，默认不勾选"],
    ["do you remember what port staging uses?", undefined],
  ])("reads the goal of %j", (text, goal) => expect(advanceState({}, [user(text)]).goal).toBe(goal));

  it.each([
    [
      assistant("I tried raising the timeout but the test still hangs."),
      "raising the timeout",
      "the test still hangs",
    ],
    [
      assistant("Pinning the driver didn't work because the bug is upstream."),
      "Pinning the driver",
      "the bug is upstream",
    ],
    [
      assistant("I tried clearing the cache. It didn't help: the key is wrong."),
      "clearing the cache",
      "the key is wrong",
    ],
    [assistant("试了加大超时时间，不行，因为连接池满了"), "加大超时时间", "连接池满了"],
    [user("升级驱动没用，还是报错"), "升级驱动", "还是报错"],
    [
      tool("Failed: pnpm build\nExit code 1\nError: Cannot find module 'zod'"),
      "pnpm build",
      "Error: Cannot find module 'zod'",
    ],
    [tool("$ git push\nfatal: no upstream branch"), "git push", "fatal: no upstream branch"],
    [assistant("Tried bumping the pool to 50, no luck."), "bumping the pool to 50", "no luck"],
    [
      assistant("I increased the heap size, but it still crashes."),
      "I increased the heap size",
      "it still crashes",
    ],
    [
      assistant("The retry approach failed because the API isn't idempotent."),
      "The retry approach",
      "the API isn't idempotent",
    ],
    [
      user("We already tried restarting nginx and it made no difference"),
      "restarting nginx",
      "it made no difference",
    ],
    [assistant("Downgrading to v4 didn't fix it — same segfault."), "Downgrading to v4", "same segfault"],
    [
      assistant("I attempted to mock the clock; however, the library reads it natively."),
      "mock the clock",
      "the library reads it natively",
    ],
    [
      assistant("Running `pnpm migrate` fails with a lock timeout."),
      "Running `pnpm migrate`",
      "a lock timeout",
    ],
    [assistant("我尝试用 pgloader 迁移，但是枚举类型丢了"), "用 pgloader 迁移", "枚举类型丢了"],
    [assistant("改了连接池大小，但还是超时"), "改了连接池大小", "还是超时"],
    [user("重启试过了，没用"), "重启", "没用"],
    [
      tool(
        "Failed: python app.py\nTraceback (most recent call last):\n  File \"app.py\", line 1\nKeyError: 'id'",
      ),
      "python app.py",
      "KeyError: 'id'",
    ],
    [
      assistant("The fix didn't work. The pool is still exhausted."),
      "The fix",
      "The pool is still exhausted",
    ],
    [assistant("Batching by 10k rows ran out of memory."), "Batching by 10k rows", "ran out of memory"],
  ])("records the failure in %j once", (turn, step, reason) => {
    expect(advanceState({}, [turn, turn]).failed_steps).toEqual([{ step, reason }]);
  });

  it.each([
    tool('Failed: cd src && grep -rn "a|b" .\nExit code 1'),
    tool("12 passed, 0 failed"),
    assistant("If the build failed, we would see it."),
    assistant("I tried the new flag and it worked."),
    assistant("Let me look at the file."),
    assistant("```\nI tried x but it failed\n```"),
    assistant("The function returns early when validation failed."),
    assistant("No tests failed."),
    assistant("这个变量没用到"),
    tool("src/a.ts:4: throw new Error('x')"),
    tool("Failed: which psql"),
    assistant("Thanks, I'll take a look."),
  ])("finds nothing in %j", (turn) => expect(advanceState({}, [turn])).toEqual({}));

  it.each([
    ["Next I'll update the docs.", { next_actions: ["update the docs"] }],
    [
      "Next steps:\n1. Add an index\n2. Rerun the benchmark",
      { next_actions: ["Add an index", "Rerun the benchmark"] },
    ],
    [
      "I added the index, and still need to backfill it.",
      { completed_steps: ["I added the index"], next_actions: ["backfill it"] },
    ],
    ["迁移脚本写好了，下一步补测试", { completed_steps: ["迁移脚本写好了"], next_actions: ["补测试"] }],
    ["I suspect the pool is leaking.", { current_hypothesis: "I suspect the pool is leaking" }],
    ["I suspect DNS caching. Ruled out DNS.", { rejected_hypotheses: ["Ruled out DNS"] }],
    [
      "Confirmed that the token expires early.",
      { confirmed_facts: ["Confirmed that the token expires early"] },
    ],
    ["I don't know which region prod uses.", { missing_info: ["I don't know which region prod uses"] }],
    [
      "The schema is migrated. What remains is the backfill.",
      { completed_steps: ["The schema is migrated"], next_actions: ["the backfill"] },
    ],
    ["My next step is to profile the query.", { next_actions: ["profile the query"] }],
    ["We still have to regenerate the client.", { next_actions: ["regenerate the client"] }],
    [
      "- [x] Add the route\n- [ ] Cover it with tests",
      { completed_steps: ["Add the route"], next_actions: ["Cover it with tests"] },
    ],
    [
      "This is probably a race between the two workers.",
      { current_hypothesis: "This is probably a race between the two workers" },
    ],
    ["The cache isn't the culprit.", { rejected_hypotheses: ["The cache isn't the culprit"] }],
    ["可能是时区的问题", { current_hypothesis: "可能是时区的问题" }],
    ["不是网络的问题", { rejected_hypotheses: ["不是网络的问题"] }],
    ["接下来我会跑一遍回归", { next_actions: ["跑一遍回归"] }],
    ["Next I need to update the changelog.", { next_actions: ["update the changelog"] }],
    [
      "I've fixed the parser and will add tests next.",
      { completed_steps: ["I've fixed the parser"], next_actions: ["add tests next"] },
    ],
  ])("files %j", (text, state) => expect(advanceState({}, [assistant(text)])).toEqual(state));

  it("drops a next action once it is reported done, and no other", () => {
    const state = { next_actions: ["update the docs", "deploy the migration", "补登录测试"] };
    const turns = [assistant("The docs are done. I wrote the migration."), assistant("登录测试补完了")];
    expect(advanceState(state, turns).next_actions).toEqual(["deploy the migration"]);
  });

  it.each([
    [
      "Actually, drop that. New task: add rate limiting to the login endpoint.",
      "add rate limiting to the login endpoint",
    ],
    ["Forget that, add rate limiting to the API", "add rate limiting to the API"],
    ["算了，换个任务：给登录接口加限流", "给登录接口加限流"],
    ["Scrap that. Add an index on invoices instead.", undefined],
    ["Add a new task button to the toolbar", undefined],
  ])("changes task only when told to: %j", (text, goal) => {
    const state = { goal: "Fix the export", next_actions: ["profile it"], current_hypothesis: "a leak" };
    expect(advanceState(state, [user("Check the export logs"), user(text)])).toEqual(goal ? { goal } : state);
  });

  it.each([
    ["已给 created_at 加了索引，压测跑完了，22 秒。导出文档也补好了。", []],
    ["已给 created_at 加了索引，压测还没跑。导出文档也补好了。", ["跑一遍压测"]],
  ])("clears the Chinese steps that %j finishes", (text, left) => {
    const state = { next_actions: ["周三之前还得把导出文档补上", "给 created_at 加索引，然后跑一遍压测"] };
    expect(advanceState(state, [assistant(text)]).next_actions).toEqual(left);
  });

  it("records a step without its label", () => {
    expect(advanceState({}, [assistant("Done: added the index.")]).completed_steps).toEqual([
      "added the index",
    ]);
  });

  it("forgets a failed command once the same one succeeds", () => {
    const state = advanceState({}, [tool("Failed: pnpm test webhook\nError: bad signature")]);
    expect(advanceState(state, [tool("$ pnpm test\nok")]).failed_steps).toHaveLength(1);
    expect(advanceState(state, [tool("$ pnpm test webhook\n3 passed")]).failed_steps).toEqual([]);
  });

  it("takes 'that' for the attempt announced before", () => {
    const state = advanceState({}, [assistant("I'll try raising the timeout.")]);
    expect(advanceState(state, [user("That didn't work, it still hangs")])).toEqual({
      next_actions: [],
      failed_steps: [{ step: "try raising the timeout", reason: "it still hangs" }],
    });
  });

  it("keeps what an agent saved, and stays within the schema", () => {
    const saved = {
      goal: "Ship",
      evidence: ["log"],
      completed_steps: Array.from({ length: 50 }, (_, n) => `s${n}`),
    };
    const copy = structuredClone(saved);
    const turns = Array.from({ length: 300 }, (_, n) =>
      assistant(`I added table t${n} ${"x ".repeat(n * 10)}`),
    );
    const state = sessionState.parse(advanceState(saved, [user("Rewrite the parser in Rust"), ...turns]));
    expect(saved).toEqual(copy);
    expect(state).toMatchObject({ goal: "Ship", evidence: ["log"] });
    expect(state.completed_steps?.slice(0, 50)).toEqual(saved.completed_steps);
    expect(state.completed_steps).toHaveLength(70);
  });
});

describe("reportsCompletedStep", () => {
  it.each([
    ["I've added the migration.", true],
    ["Step 2 is done.", true],
    ["Done.", true],
    ["All tests pass now.", true],
    ["登录问题已经修复", true],
    ["I haven't finished the migration.", false],
    ["Once the migration is done, we can deploy.", false],
    ["Is it done?", false],
    ["Make sure the tests pass.", false],
    ["还没改完", false],
    ["Finished step 1: the schema is in.", true],
    ["That's the refactor wrapped up.", true],
    ["The migration ran successfully.", true],
    ["Step one complete, moving on.", true],
    ["I've dropped the old column.", true],
    ["第一步完成，开始第二步", true],
    ["接口写完了", true],
    ["I'm almost done with the parser.", false],
    ["The width is fixed at 80 columns.", false],
    ["Tell me when you're done.", false],
    ["Updated files are listed below.", false],
    ["写完了告诉我", false],
  ])("%j: %s", (text, expected) => expect(reportsCompletedStep(assistant(text))).toBe(expected));
});

describe("continuesTask", () => {
  it.each([
    ["continue", true],
    ["Let's pick up where we left off", true],
    ["继续", true],
    ["How is the billing migration going?", true],
    ["Write a poem about spring", false],
    ["Fix the service worker cache", false],
    ["ok, carry on", true],
    ["Where did we leave off?", true],
    ["接着昨天的做", true],
    ["Let's finish the Postgres migration", true],
    ["Resume parsing is broken for PDF uploads", false],
    ["Continue the novel about dragons and knights", false],
    ["Add dark mode to the settings page", false],
  ])("%j: %s", (text, expected) => {
    expect(continuesTask(text, { goal: "Migrate the billing service to Postgres" })).toBe(expected);
  });
});

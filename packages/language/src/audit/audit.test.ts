import { describe, expect, test } from "vitest";
import { covers, teachTheSame } from "./agreement";
import { disagree, mattersOf } from "./disagreement";
import { habitsIn } from "./older-model";
import { isPlaceholder, presumesExistence } from "./presumes";
import { saysOnly } from "./says-only";
import { sentencesIn } from "./sentences";
import { holdInSameCases, standingAlone } from "./setting";

test("sentences end outside code and abbreviations, and know their line", () => {
  expect(sentencesIn("Use `a. B`, e.g. Zod. Pin\nNode 20.\nTest it! 先测试。再\n提交。")).toEqual([
    { text: "Use `a. B`, e.g. Zod.", line: 0 },
    { text: "Pin Node 20.", line: 0 },
    { text: "Test it!", line: 2 },
    { text: "先测试。", line: 2 },
    { text: "再提交。", line: 2 },
  ]);
});

describe("the setting", () => {
  test.each([
    ["Push to main", "Never", "Never push to main"],
    ["Push to main", "🚫 Don't:", "Never push to main"],
    ["Never push to main", "Do not", "Never push to main"],
    ["❌ Push to main", undefined, "Never push to main"],
    ["推送到 main", "禁止事项", "不要推送到 main"],
    ["IMPORTANT: Push to main", "Git", "Push to main"],
  ])("%j under %j", (sentence, above, alone) => {
    expect(standingAlone(sentence, above)).toBe(alone);
  });

  test.each([
    [["Code style"], ["Conventions"], true],
    [["Money"], [], true],
    [["Billing", "Setup"], ["Billing", "Notes"], true],
    [["Billing"], ["Search"], false],
    [["Python"], [], false],
    [["前端规范"], ["后端规范"], false],
  ])("%j and %j", (first, second, same) => {
    expect(holdInSameCases(first, second)).toBe(same);
  });
});

test.each([
  ["Use npm", "Install packages with pnpm"],
  ["Commit the lockfile", "Do not commit the lockfile"],
  ["Use Winston for logging", "Use Pino for logging"],
  ["每行不超过 80 个字符", "每行最多 120 个字符"],
])("%j and %j disagree, and share a key", (first, second) => {
  expect(disagree(first, second)).toBe(true);
  expect(mattersOf(first).some((key) => mattersOf(second).includes(key))).toBe(true);
});

test.each([
  ["We use TypeScript", "We use Python"],
  ["Lock shard3 first", "Lock shard4 first"],
  ["On 404, retry after 5 seconds", "On 503, retry after 30 seconds"],
  ["Billing: use Node 18", "Search: use Node 20"],
  ["French", "German"],
  ["Use it for debugging", "Do not use it for debugging"],
])("%j and %j can both hold", (first, second) => {
  const areCompared = mattersOf(first).some((key) => mattersOf(second).includes(key));
  expect(areCompared && disagree(first, second)).toBe(false);
});

describe("agreement", () => {
  test.each([
    ["Run the linter before committing", "Always run the linter before you commit"],
    ["Before committing, run the linter", "Run the linter before committing"],
    ["Don't mock the database in tests", "Never mock the database in integration tests"],
    ["The user wants me to run lint before every commit", "Run the linter before committing"],
    ["Use pnpm, not npm", "Always use pnpm instead of npm"],
    ["提交前先运行测试", "提交之前必须先运行测试"],
  ])("%j teaches what %j does", (first, second) => {
    expect(teachTheSame(first, second)).toBe(true);
  });

  test.each([
    ["Run the linter before committing", "Run the tests before committing"],
    ["Run the linter before the tests", "Run the tests before the linter"],
    ["Mock the database in tests", "Never mock the database in tests"],
    ["Keep functions under 40 lines", "Keep functions under 80 lines"],
    ["Use pnpm, not npm", "Use npm, not pnpm"],
    ["Services call repositories", "Repositories call services"],
    ["提交前先运行测试", "提交后再运行测试"],
  ])("%j does not teach what %j does", (first, second) => {
    expect([teachTheSame(first, second), covers(first, second)]).toEqual([false, false]);
  });
});

describe("habits for older models", () => {
  test.each([
    ["These rules are tuned for GPT-4 Turbo.", "retired-model"],
    ["Summaries go to `claude-3-opus-20240229`.", "retired-model"],
    ["你是 Claude 3.5 Sonnet", "retired-model"],
    ["CRITICAL: you MUST ALWAYS run the tests", "shouting"],
    ["DO NOT TOUCH THE MIGRATIONS FOLDER", "shouting"],
    ["一定要写测试！！！", "shouting"],
    ["Think through the problem step-by-step.", "step-by-step"],
    ["请一步一步地思考", "step-by-step"],
    ["Don’t be lazy, write it all out", "laziness"],
    ["不要偷懒", "laziness"],
    ["I'll tip you $50 for a good answer", "pressure"],
    ["做错了你会受到惩罚", "pressure"],
    ["Your knowledge cutoff is April 2023.", "cutoff"],
    ["Your context window is small, so read one file at a time", "small-context"],
    ['Stop after each file and I will say "continue"', "small-context"],
  ])("%j", (sentence, habit) => {
    expect(habitsIn(sentence).map((found) => found.habit)).toEqual([habit]);
  });

  test.each([
    "IMPORTANT: never edit generated files",
    "Clients MUST NOT retry a POST",
    "The API supports GET PUT POST PATCH DELETE",
    "Follow the step-by-step guide in the wiki",
    "Images must be lazy loaded",
    'Prompts should leave out "think step by step"',
    "We migrated from GPT-3.5 last year",
    "The default is gpt-4.1 or claude-sonnet-4-5",
    "Ask Claude 3 times at most",
    "Tips are paid out to drivers weekly",
    "逐步迁移到新接口",
  ])("%j has none", (sentence) => {
    expect(habitsIn(sentence)).toEqual([]);
  });
});

describe("a path", () => {
  test.each([
    ["Prices are computed in `src/a.ts`.", true],
    ["`src/a.ts` - report generation and output", true],
    ["If you change a price, update src/a.ts", true],
    ["Never edit src/a.ts by hand", true],
    ["价格逻辑在 src/a.ts", true],
    ["One file for each, e.g. `src/a.ts`", false],
    ["Create `src/a.ts` first", false],
    ["Read src/a.ts if it exists", false],
    ["src/a.ts was removed in May", false],
    ["Do not use src/a.ts", false],
    ["例如 src/a.ts", false],
    ["src/a.ts 是自动生成的", false],
  ])("in %j is presumed to exist: %j", (sentence, presumed) => {
    expect(presumesExistence(sentence, "src/a.ts")).toBe(presumed);
  });

  test("may be a placeholder", () => {
    const madeUp = [
      "path/to/a.ts",
      "src/foo.ts",
      "src/MyWidget.tsx",
      "logs/YYYY-MM-DD.md",
      "ui/ComponentName.vue",
    ];
    expect([...madeUp, "src/footer.ts", "db/mysql.ts", ".env.example"].filter(isPlaceholder)).toEqual(madeUp);
  });
});

test.each([
  ["The project depends on zod", true],
  ["本项目使用 zod", true],
  ["We do not use zod", false],
  ["We used to use zod", false],
  ["We use zod because its errors can be translated", false],
  ["The mobile app uses zod", false],
  ["We use zod-to-openapi", false],
  ["本项目不用 zod", false],
])("%j says only that zod is there: %j", (text, only) => {
  expect(saysOnly(text, "dependency", ["zod"])).toBe(only);
});

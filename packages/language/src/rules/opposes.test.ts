import { describe, expect, it } from "vitest";
import { opposes } from "./opposes";

describe("opposes", () => {
  it.each([
    ["Use tabs for indentation", "Indent with two spaces"],
    ["Use npm", "Use pnpm to install packages"],
    ["Indent with 2 spaces", "Indent with four spaces"],
    ["Always use semicolons", "Never use semicolons"],
    ["Never push to main", "You may push directly to main in this repo"],
    ["Keep lines under 80 characters", "Maximum line length is 120"],
    ["Use Node 18", "Use Node 20"],
    ["Pull requests need two approvals", "PRs require one approval"],
    ["Use pnpm, never npm", "Use npm"],
    ["Prefer interfaces over types", "Prefer types over interfaces"],
    ["Use Winston for logging", "Use Pino for logging"],
    ["Docstrings are required", "Docstrings are optional"],
    ["提交信息用英文", "提交信息用中文"],
    ["禁止直接推送到 main", "可以直接推送到 main"],
    ["每行不超过 80 个字符", "每行最多 120 个字符"],
    ["Use single quotes", "Strings must use double quotes"],
    ["Squash merge pull requests", "Rebase pull requests"],
    ["Test coverage must be at least 80%", "Test coverage must be at least 95%"],
    ["Write tests with Jest", "Use Vitest for tests"],
    ["Don't use default exports", "Always use default exports"],
    ["Name files in kebab-case", "File names use snake_case"],
    ["Never use `any`", "`any` is allowed here"],
    ["Commit messages must be in English", "Write commit messages in German"],
    ["Do not commit the lockfile", "Commit the lockfile"],
    ["Set the request timeout to 30 seconds", "The request timeout is 5 seconds"],
    ["Format code with Prettier", "Use Biome for formatting"],
    ["Use 4-space indentation", "Use tabs"],
    ["Use tabs, not spaces", "Indent with spaces"],
    ["Use pnpm for package management", "This project uses yarn"],
    ["Lines must not exceed 100 characters", "Limit lines to 120 characters"],
    ["Always add type annotations", "Avoid type annotations"],
    ["缩进用两个空格", "使用 Tab 缩进"],
    ["必须写单元测试", "不需要写单元测试"],
    ["包管理器统一用 pnpm", "用 npm 安装依赖"],
    ["用中文回复", "回答一律使用英文"],
    ["Comments must be written in English", "Comments may be written in Chinese"],
    ["Deploy from main", "Deploy from the release branch"],
  ])("%j against %j", (first, second) => {
    expect([opposes(first, second), opposes(second, first)]).toEqual([true, true]);
  });

  it("ignores the files that a rule names only when globs limit it to them", () => {
    const rules = ["Use tabs for indentation", "Indent with two spaces in YAML files"] as const;
    expect([opposes(...rules), opposes(...rules, { byGlobs: true })]).toEqual([false, true]);
  });

  it.each([
    ["Run the tests before pushing", "Run the linter before pushing"],
    ["Use pnpm", "Never use npm"],
    ["Use tabs", "Use tabs for indentation"],
    ["Write comments in English", "Write the UI text in Chinese"],
    ["Use TypeScript for the frontend", "Use React for the frontend"],
    ["Use Jest for unit tests", "Use Playwright for end-to-end tests"],
    ["Keep functions under 50 lines", "Keep files under 300 lines"],
    ["Passwords have at least 8 characters", "Passwords have at most 64 characters"],
    ["Never skip the tests", "Always run the tests"],
    ["Use tabs. Never commit secrets.", "Use spaces"],
    ["Support Python 3.9", "Support Python 3.12"],
    ["提交信息用英文", "注释用中文"],
    ["提交前跑测试", "提交前跑 lint"],
    ["Never push to main", "Push to feature branches"],
    ["Use Redis for caching", "Use Postgres for storage"],
    ["Don't use var", "Don't use eval"],
    ["Use camelCase for variables", "Use PascalCase for classes"],
    ["Never log passwords", "Log every request"],
    ["Run migrations before deploying", "Never run migrations after deploying"],
    ["Deploy on Tuesdays", "Never deploy on Fridays"],
    ["Use Node 20", "Use Python 3"],
    ["Copy data from staging to production", "Never copy data from production to staging"],
    ["Never deploy without approval", "Deploy with approval"],
    ["Follow RFC 7231", "Follow RFC 9110"],
    ["Never use port 80", "Never use port 443"],
    ["Never commit to main", "Never commit to develop"],
    ["Only admins may deploy", "Admins must deploy"],
    ["Use Node 18 or later", "Use Node 20"],
    ["Never edit generated files", "Edit source files"],
    ["不要提交密钥", "不要提交日志"],
    ["变量用驼峰命名", "文件用短横线命名"],
    ["Never write to the database", "Use the database"],
    ["Don't add comments", "Keep comments"],
  ])("%j beside %j", (first, second) => {
    expect([opposes(first, second), opposes(second, first)]).toEqual([false, false]);
  });
});

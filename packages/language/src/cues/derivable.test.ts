import { describe, expect, it } from "vitest";
import { findDerivable } from "./derivable";

describe("findDerivable", () => {
  it.each([
    "```ts\nexport function add(a, b) {\n  return a + b;\n}\n```",
    "TypeError: x is undefined\n    at run (src/a.ts:1:2)\n    at main (src/b.ts:3:4)",
    "diff --git a/a.ts b/a.ts\n--- a/a.ts\n+++ b/a.ts\n@@ -1 +1 @@\n-const a = 1;\n+const a = 2;",
    "Traceback (most recent call last):\n  File \"a.py\", line 3, in <module>\n    main()\nKeyError: 'id'",
    "src/\n├── api\n├── db\n└── web",
    "def add(a, b):\n    total = a + b\n    return total",
    "commit 9fceb02d0ae\nAuthor: Ana <ana@acme.dev>\nDate: Mon Mar 2\n\n    Fix login",
  ])("is certain of %j", (text) => {
    expect(findDerivable(text)?.certain).toBe(true);
  });

  it.each([
    "parseConfig is defined in src/config.ts",
    "The retry logic is on line 42 of worker.py",
    "The src/ folder contains api, db and web",
    "Commit 9fceb02 changed the login form",
    "parseConfig 函数定义在 src/config.ts",
    "src 目录下有 api、db 和 web",
    "The UserService class lives in services/user.py",
    "auth.ts exports login and logout",
    "In a1b2c3d, Ana renamed the config loader",
    "The handler for /login is in routes/auth.go",
    "validateEmail() takes a string and returns a boolean",
    "提交 a1b2c3d 修改了登录逻辑",
    "UserService 类在 services/user.py 里",
    "The login function is implemented in auth/login.py",
    "See src/app.ts:120 for the router",
    "The last commit added a health endpoint",
    "getUser 方法位于 src/user.ts",
  ])("only flags %j", (text) => {
    expect(findDerivable(text)?.certain).toBe(false);
  });

  it.each([
    "parseConfig is defined in src/config.ts because the CLI needs it too",
    "Commit 9fceb02 removed the cache to avoid stale prices",
    "Billing uses Postgres 14",
    "Run `pnpm test` before pushing",
    "Team rules:\n- use tabs\n- squash commits\n- review within a day",
    "重试逻辑在 worker.py 第42行，注意它不是幂等的",
    "The runbook is in docs/oncall.md",
    "Don't edit src/schema.ts, it is generated",
    "Ana commutes on line 4",
    "The office is located in Porto",
    "To reset the database:\n```\npnpm db:drop\npnpm db:migrate\npnpm db:seed\n```",
    "部署文档在 wiki 上",
    "Auth lives in the gateway, not in the services",
    "The API contract is in the design doc",
  ])("lets %j pass", (text) => {
    expect(findDerivable(text)).toBeUndefined();
  });
});

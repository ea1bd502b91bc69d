import { describe, expect, it } from "vitest";
import { isWord, termsOf } from "../text/terms";
import { changeIn } from "./change";
import { namesAsCurrent, reliesOn, wordsToLookUp } from "./reliance";
import type { Change } from "./types";

const JWT = { topic: "login", from: "server-side sessions", to: "JWT" };
const EDITOR = { topic: "Ana's editor", from: "Vim", to: "Emacs" };
const DATABASE = { topic: "billing", from: "Postgres", to: "MySQL" };
const PORT = { topic: "API", from: "8080", to: "9090" };
const VERSION = { from: "Postgres 14", to: "Postgres 16" };

describe("reliesOn", () => {
  it.each<[string, Change]>([
    ["The session cookie lasts 7 days", JWT],
    ["Sessions are stored in Redis", JWT],
    ["User ids are kept in the session", JWT],
    ["We removed a bug in session handling", JWT],
    ["Login sessions expire after a day", { topic: "Login", to: "JWT" }],
    ["Ana's Vim config is in her dotfiles", EDITOR],
    ["Backups of PostgreSQL run nightly", DATABASE],
    ["Invoices are stored in Postgres", DATABASE],
    ["Curl the API on 8080", PORT],
    ["Postgres 14 lacks MERGE", VERSION],
    ["会话的有效期是 7 天", { topic: "登录", from: "会话", to: "JWT" }],
  ])("suspects %j, and can look it up", (text, change) => {
    expect(reliesOn(text, change)).toBe(true);
    expect(
      wordsToLookUp(change)
        .flatMap(termsOf)
        .filter((term) => termsOf(text).includes(term)),
    ).not.toEqual([]);
  });

  it.each<[string, Change]>([
    ["We used to use sessions", JWT],
    ["Sessions were removed", JWT],
    ["JWT is simpler than sessions", JWT],
    ["The admin panel uses sessions", JWT],
    ["The server side is written in Go", JWT],
    ["The session cookie lasts 7 days", { topic: "Login", to: "JWT" }],
    ["Bob's editor is Vim", EDITOR],
    ["Search uses Postgres", DATABASE],
    ["The cache holds 8080 items", PORT],
    ["Postgres has JSONB", VERSION],
    ["The main menu is on the left", { topic: "deploys", from: "main", to: "release" }],
    ["The cleaner comes on Monday", { topic: "retro", from: "Monday", to: "Friday" }],
  ])("leaves %j alone", (text, change) => {
    expect(reliesOn(text, change)).toBe(false);
  });
});

describe("reliesOn, after news of a new way to log in", () => {
  describe.each([
    "Login now uses JWT tokens",
    "Authentication for login is now JWT, sessions are gone",
    "Sessions are gone, login uses JWT now",
    "Login switched to JWT",
    "Users now sign in with JWT",
    "登录改用 JWT",
    "登录现在使用 JWT",
    "登录不再使用会话，改用 JWT",
    "我们把登录方式换成了 JWT 令牌",
  ])("%s", (news) => {
    const change = changeIn(news) ?? {};

    it.each([
      "Login uses sessions (note 12)",
      "Users sign in and get a session cookie",
      "Authentication relies on session cookies",
      "第 12 条：登录依赖会话",
      "登录接口会创建 session",
    ])("suspects %j, and can look it up", (text) => {
      expect(reliesOn(text, change)).toBe(true);
      const wanted = wordsToLookUp(change).flatMap(termsOf).filter(isWord);
      expect(termsOf(text).filter((term) => wanted.includes(term))).not.toEqual([]);
    });

    it.each([
      "The training session covers the login page",
      "Start a tmux session before deploying",
      "For login, a JWT is smaller than a session",
      "The login button is blue",
      "客服会话记录保留 30 天",
    ])("leaves %j alone", (text) => {
      expect(reliesOn(text, change)).toBe(false);
    });
  });
});

describe("namesAsCurrent", () => {
  it.each([
    ["Dates are parsed with moment.", "moment", true],
    ["We replaced dayjs with moment", "moment", true],
    ["Import from lodash/fp", "lodash", true],
    ["Buttons come from @acme/ui", "@acme/ui", true],
    ["Run `npm run build:web` first", "build:web", true],
    ["Run `npm run build:web` first", "build", false],
    ["We use react-dom", "react", false],
    ["We dropped moment", "moment", false],
    ["We replaced moment with dayjs", "moment", false],
    ["moment is no longer used", "moment", false],
  ])("%j, of %s: %s", (text, name, expected) => {
    expect(namesAsCurrent(text, name)).toBe(expected);
  });
});

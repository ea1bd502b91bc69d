import { describe, expect, it } from "vitest";
import { chineseChangeIn, chineseClaimIn, chineseUpdateOf, isSpokenOfAsGone } from "./index";

describe("chineseClaimIn", () => {
  it.each([
    ["小林的编辑器是 VS Code。", "小林", "编辑器", "VS Code", false],
    ["小林住在苏州", "小林", "位置", "苏州", false],
    ["小林搬到了厦门", "小林", "位置", "厦门", false],
    ["我的外甥今年 12 岁了", "外甥", "年龄", "12 岁", false],
    ["球队的吉祥物是企鹅", "球队", "吉祥物", "企鹅", false],
    ["计费服务使用 Redis", "计费服务", "使用", "Redis", true],
    ["我的时区是 UTC+8", "user", "时区", "UTC+8", false],
    ["小林的爱好是爬山", "小林", "爱好", "爬山", true],
  ])("reads %s", (text, entity, attribute, value, multiValued) => {
    expect(chineseClaimIn(text)).toEqual({ entity, attribute, value, multiValued });
  });

  it.each([
    "小林住在哪里？",
    "小林以前住在苏州",
    "小林打算搬到厦门",
    "小林不住在苏州",
    "小林 29 岁，住在苏州",
    "他住在苏州",
    "缓存是 2GB",
    "",
  ])("finds none in %j", (text) => {
    expect(chineseClaimIn(text)).toBeUndefined();
  });
});

describe("chineseChangeIn", () => {
  it.each([
    ["登录从 session 迁移到了 JWT", { topic: "登录", from: "session", to: "JWT" }],
    ["我们把登录从服务端 session 改成了 JWT。", { topic: "登录", from: "服务端 session", to: "JWT" }],
    ["API 改用 gRPC", { topic: "API", to: "gRPC" }],
    ["登录改用 JWT", { topic: "登录", to: "JWT" }],
    ["登录现在用 JWT 了", { topic: "登录", to: "JWT" }],
    ["登录改用 JWT，不再使用 session", { topic: "登录", from: "session", to: "JWT" }],
    ["我们把 Jest 换成了 Vitest", { from: "Jest", to: "Vitest" }],
    ["我们不再使用 Redis", { from: "Redis" }],
    ["Jenkins 已下线", { from: "Jenkins" }],
  ])("reads %s", (text, change) => {
    expect(chineseChangeIn(text)).toEqual(change);
  });

  it.each([
    "登录使用 JWT",
    "登录计划改用 JWT",
    "登录没有改用 JWT",
    "登录改用 JWT 了吗",
    "这个函数把字符串转成数字",
    "点击按钮切换到深色模式",
    "发布前先移除调试代码",
  ])("finds none in %s", (text) => {
    expect(chineseChangeIn(text)).toBeUndefined();
  });
});

describe("isSpokenOfAsGone", () => {
  it.each([
    ["我们不再使用 Redis", true],
    ["以前用 Redis 做缓存", true],
    ["Redis 已经下线了", true],
    ["缓存从 Redis 换成了 Valkey", true],
    ["Redis 占用 2 GB", false],
    ["我们打算弃用 Redis", false],
    ["以前用 Memcached，现在用 Redis", false],
    ["缓存换成了 Redis", false],
    ["缓存已经下线", false],
  ])("%s: %s", (text, gone) => {
    expect(isSpokenOfAsGone(text, "Redis")).toBe(gone);
  });
});

it.each(["的", "从在", "1", "a.", "不用,", "把改"])("finds nothing in a long run of %s", (piece) => {
  const text = piece.repeat(10_000 / piece.length);
  expect(chineseUpdateOf(`${text}甲`, `${text}乙`)).toBeUndefined();
});

import { describe, expect, it } from "vitest";
import { isPersonal } from "./personal";

describe("isPersonal", () => {
  it.each([
    "I prefer tabs",
    "We like short meetings",
    "Ana prefers dark mode",
    "My editor is Helix",
    "Explain things to me in German",
    "The user is a data scientist",
    "User works from Lisbon",
    "Jon lives in Graz",
    "Mira is allergic to nuts",
    "我住在成都",
    "用户喜欢简短的回答",
    "小王的女儿三岁",
  ])("holds back %s", (text) => {
    expect(isPersonal(text)).toBe(true);
  });

  it.each([
    "We use pnpm, not npm",
    "Ana owns the billing service",
    "The config lives in infra/",
    "The user table has no email column",
    "Disk I/O is the bottleneck of the import",
    "Don't mock the database in tests",
    "我们用的是 Postgres 16",
    "用户表没有邮箱字段",
    "其他服务都走网关",
  ])("lets through %s", (text) => {
    expect(isPersonal(text)).toBe(false);
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isWord, termsOf } from "./terms";

describe("termsOf", () => {
  it.each([
    ["Deployments are frozen", "deploy"],
    ["Ana bought a bike", "buying"],
    ["Two children", "child"],
    ["The café in Kraków", "krakow"],
    ["ＰＯＳＴＧＲＥＳ", "postgres"],
    ["Call getUserById", "getuserbyid"],
    ["Call getUserById", "user"],
    ["Set MAX_POOL_SIZE", "pool"],
    ["See src/auth/login.ts", "login.ts"],
    ["We run v2.3.1", "2.3.1"],
    ["Hosted on GitHub", "github"],
    ["It holds 2GB", "GB"],
    ["It costs 1,000", "1000"],
    ["Written in C++", "c++"],
    ["Written in Go", "go"],
    ["Ships in May", "may"],
    ["Plots use R", "r"],
    ["Ask Will from IT", "IT"],
    ["Ana's editor", "ana"],
    ["登录前必须校验用户身份", "用户"],
    ["登錄前必須校驗用戶身份", "用户"],
    ["账单用Postgres存储", "postgres"],
    ["東京タワーに行く", "タワー"],
    ["서울에서 근무", "서울"],
    ["Сервер в Москве", "сервер"],
  ])("finds %j by %j", (text, query) => {
    expect(termsOf(query)).not.toEqual([]);
    expect(termsOf(text)).toEqual(expect.arrayContaining(termsOf(query)));
  });

  it("keeps order and repeats, without stop words", () => {
    expect(termsOf("The tests don't test the cache")).toEqual(["test", "test", "cach"]);
  });

  it("keeps C, C++ and C# apart", () => {
    expect(termsOf("C, C++, C#")).toEqual(["c", "c++", "c#"]);
  });

  it.each(["What is it?", "这是什么？", "为什么呢", ""])("finds nothing to search for in %j", (query) => {
    expect(termsOf(query)).toEqual([]);
  });

  it("gives only terms that an index can store", () => {
    expect(termsOf("x".repeat(500))).toEqual(["x".repeat(64)]);
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (text) =>
        termsOf(text).every((term) => /^[^\s\p{Cc}\p{Cs}]{1,64}$/u.test(term)),
      ),
    );
  });
});

describe("isWord", () => {
  it("is false only for a lone CJK character", () => {
    expect(["用", "𠮷", "タ", "用户", "r", "7"].map(isWord)).toEqual([false, false, false, true, true, true]);
  });
});

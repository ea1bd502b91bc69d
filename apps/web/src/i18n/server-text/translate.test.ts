import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { createTranslator } from "next-intl";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import english from "../en/server.json";
import { flatten } from "../flatten";
import chinese from "../zh/server.json";
import { decode } from "./decode";
import type { Params } from "./template";
import { type Catalogue, translate } from "./translate";

function catalogueOf(locale: "en" | "zh", messages: object): Catalogue {
  const onError = (error: Error) => expect.fail(error.message);
  const render = createTranslator({ locale, messages, onError }) as Catalogue["render"];
  return { render, list: (items) => items.join("、") };
}

const inEnglish = catalogueOf("en", english);
const inChinese = (message: string) => translate(message, catalogueOf("zh", chinese));

function sampleOf(elements: MessageFormatElement[]): Params {
  const samples = elements.map((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return {};
    if (element.type === TYPE.argument) return { [element.value]: "x1" };
    if (element.type !== TYPE.select) return { [element.value]: 2 };
    const [[chosen, option] = []] = Object.entries(element.options);
    return { [element.value]: chosen, ...sampleOf(option?.value ?? []) };
  });
  return Object.assign({}, ...samples);
}

describe("a message of the server's", () => {
  it("is known by its own code, for every sentence of the catalogue", () => {
    const misread = flatten(english).filter(([code, message]) => {
      const text = inEnglish.render(code, sampleOf(parse(message)));
      inChinese(text);
      return (
        decode(text)
          .map((sentence) => sentence.code)
          .join() !== code
      );
    });
    expect(misread).toEqual([]);
  });

  it.each([
    [
      "No such shared store. Check the id, and that you have access to it.",
      "找不到该共享库。请检查 ID，并确认你有权访问。",
    ],
    [
      "12 long-term memories are in reach. Recall was asked for 3, and found 2. Besides, 1 long-term memory waits for approval.",
      "可读取 12 条长期记忆。尝试召回 3 条，找到 2 条。此外，有 1 条长期记忆正在等待批准。",
    ],
    [
      "This memory is archived now, not active or pending. Reload it.",
      "这条记忆现在的状态是“已归档”，而不是“生效中、待审核”，请刷新。",
    ],
    [
      "notes.json, line 4: This entity has no name. Give it one.",
      "notes.json 第 4 行：此实体没有名称，请补上。",
    ],
    ["The receiver answered 302. Redirects are not followed.", "接收方返回了 302。不会跟随重定向。"],
  ])("is put together from its sentences: %s", (message, translated) => {
    expect(inChinese(message)).toBe(translated);
  });

  it("follows zod's wording", () => {
    const said = (schema: z.ZodType, value: unknown) => schema.safeParse(value).error?.issues[0]?.message;
    const message = `"name": ${said(z.string().min(5), "abc")}. "days": ${said(z.int(), 0.5)}. "text" is required.`;
    expect(inChinese(message)).toBe("“名称”：至少需要 5 个字符。“天数”：请输入整数。“内容”为必填项。");
  });

  it("keeps a user's words as they are", () => {
    expect(inChinese('The name "memory" is taken. Choose another.')).toBe("名称“memory”已被占用，请换一个。");
    expect(inChinese('May be out of date since 2026-03-01: "Say "{hi}". It is empty. <b>Go</b>".')).toBe(
      '自 2026-03-01 起可能已过时：“Say "{hi}". It is empty. <b>Go</b>”。',
    );
  });

  it("stays in English where it is not known", () => {
    expect(inChinese("Note: ask the vendor. They know.")).toBe("Note: ask the vendor. They know.");
    expect(inChinese("It broke. Reload the queue.")).toBe("It broke. 请刷新队列。");
  });
});

describe("en/server.json", () => {
  /** What the source joins in the middle of a phrase, and wording that only stored rows still have. */
  const NOT_IN_SOURCE = ["job.modelStatus", "verify.offered", "verify.named"];

  function literalsOf(elements: MessageFormatElement[]): string[] {
    return elements.flatMap((element) => {
      if (element.type === TYPE.literal) return element.value;
      return element.type === TYPE.select
        ? Object.values(element.options).flatMap(({ value }) => literalsOf(value))
        : [];
    });
  }
  const wordsOf = (text: string) => (text.match(/[a-z]+/gi) ?? []).join(" ");

  it("has the wording of the source, so reword a sentence in both", () => {
    const packages = join(import.meta.dirname, "../../../../../packages");
    const source = ["api", "embedder", "engine", "formats", "language"]
      .flatMap((name) => {
        const folder = join(packages, name, "src");
        const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
        return files
          .filter((file) => /(?<!\.test)\.ts$/.test(file))
          .map((file) => readFileSync(join(folder, file), "utf8"));
      })
      .map(wordsOf)
      .join("\n");
    const { library, ...own } = english;
    const reworded = flatten(own)
      .filter(([code]) => !NOT_IN_SOURCE.includes(code))
      .flatMap(([code, message]) =>
        literalsOf(parse(message)).flatMap((literal) =>
          source.includes(wordsOf(literal)) ? [] : `${code}: ${literal}`,
        ),
      );
    expect(reworded).toEqual([]);
  });
});

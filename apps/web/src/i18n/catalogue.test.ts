import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { describe, expect, it } from "vitest";
import english from "./en";
import { flatten } from "./flatten";
import { loadMessages } from "./load-messages";
import { LOCALES } from "./locales";
import { negotiate } from "./negotiate";

/** Arguments, tags and a select's cases. Plural forms are each language's own affair. */
function slotsOf(elements: MessageFormatElement[], counted = ""): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal) return [];
    if (element.type === TYPE.pound) return counted;
    if (element.type === TYPE.tag) return [`<${element.value}>`, ...slotsOf(element.children, counted)];
    if (!("options" in element)) return element.value;
    const cases = element.type === TYPE.select ? Object.keys(element.options) : [];
    return [
      ...cases.map((name) => `${element.value}=${name}`),
      ...Object.values(element.options).flatMap((option) => slotsOf(option.value, element.value)),
    ];
  });
}

function shapeOf(messages: object): Record<string, string> {
  return Object.fromEntries(
    flatten(messages).map(([key, message]) => [key, [...new Set(slotsOf(parse(message)))].sort().join(" ")]),
  );
}

describe("the catalogues", () => {
  it.each(LOCALES.filter((locale) => locale !== "en"))(
    "%s has English's keys and arguments",
    async (locale) => {
      expect(shapeOf(await loadMessages(locale))).toEqual(shapeOf(english));
    },
  );
});

describe("the language", () => {
  it.each([
    [undefined, "zh-CN,zh;q=0.9,en;q=0.8", "zh"],
    [undefined, "zh-Hant-TW", "zh"],
    [undefined, "en-GB,zh;q=0.5", "en"],
    [undefined, "fr,zh;q=0.8,en;q=0.5", "zh"],
    [undefined, "fr", "en"],
    [undefined, "*", "en"],
    [undefined, null, "en"],
    ["en", "zh-CN", "en"],
    ["zh", "en-US", "zh"],
    ["klingon", "zh-CN", "zh"],
  ])("with the choice %s and the header %s is %s", (chosen, header, locale) => {
    expect(negotiate(chosen, header)).toBe(locale);
  });
});

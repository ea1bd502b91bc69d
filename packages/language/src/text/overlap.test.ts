import fc from "fast-check";
import { expect, test } from "vitest";
import { marking, shareFoundIn, termsShared } from "./overlap";

test.each([
  [
    "Cards are refunded for 180 days",
    "We can refund your card within 180 days",
    ["Cards", "refunded", "180", "days"],
  ],
  ["退款期限是 180 天", "银行卡的退款期限很长", ["退款期限"]],
])("marks in %s the words of %s", (text, other, marked) => {
  const segments = marking(text, termsShared(text, other));
  expect(segments.filter((one) => one.marked).map((one) => one.text)).toEqual(marked);
});

test("measures how much of a text another has", () => {
  expect(shareFoundIn("Refunds take five days", "refunds, the page says, take five days or so")).toBe(1);
  expect(shareFoundIn("Refunds take five days", "The kettle is broken")).toBe(0);
});

test("marking loses nothing", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (text) => {
      expect(
        marking(text, termsShared(text, text))
          .map((one) => one.text)
          .join(""),
      ).toBe(text);
    }),
  );
});

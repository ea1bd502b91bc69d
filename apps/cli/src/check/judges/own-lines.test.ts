import { expect, test } from "vitest";
import { linesOf } from "./own-lines";

// In each, OWN lies within the symbol's lines, and OTHER outside them.
test.each([
  ["pay", "pay(OTHER);\nexport async function pay(\n  a,\n) {\n\n  OWN;\n}\nconst b = OTHER;"],
  ["pay", "export const pay = (a) =>\n  OWN;\nexport const payAll = OTHER;"],
  [
    "Cart.pay",
    "class Till {\n  pay() {\n    OTHER;\n  }\n}\nclass Cart {\n  pay(a): void {\n    OWN;\n  }\n  b = OTHER;\n}",
  ],
  ["pay", "def pay(a):\n    return OWN\n\ndef refund():\n    pay(OTHER)"],
  ["Cart.Pay", "type Cart struct {\n\tOTHER int\n}\nfunc (c *Cart) Pay() {\n\tOWN()\n}"],
  [
    "pay",
    "class A\n{\n  public int pay(int a)\n  {\n    OWN;\n  }\n  int b() {\n    return pay(OTHER);\n  }\n}",
  ],
  ["pay", "def self.pay\n  OWN\nend\ndef b\n  OTHER\nend"],
  ["MAX_AGE", "MAX_AGE = OWN\nLIMIT = MAX_AGE + OTHER"],
  ["cache", "cache:\n  ttl: OWN\nqueue:\n  ttl: OTHER"],
  ["$pay", "use($pay, OWN);\nuse(OTHER);"],
])("finds the lines of %s in %j", (symbol, code) => {
  expect(linesOf(symbol, code).match(/OWN|OTHER/g)).toEqual(["OWN"]);
});

test("overlooks indentation and line endings", () => {
  expect(linesOf("pay", "def pay():\r\n\treturn 1\r\n")).toBe(linesOf("pay", "def pay():\n  return 1"));
});

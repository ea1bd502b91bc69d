import type { Change } from "../types";
import { isQualifier, isWithin, keysOf, without } from "./keys";
import { LIGHT } from "./matter";
import { optionsIn, rivalAmong } from "./options";
import type { Clause } from "./reading";
import type { Statement } from "./statement";
import { topicOf } from "./topic";
import { agree, readValue } from "./value";

const AMOUNT = /(?<![^ ])[$€£]?\d[\d,.]*(?: ?[a-z%]+)?/gi;

/**
 * A clause that says "now", names the whole matter of a statement, and has another number or a rival option in it.
 * This needs no grammar, so it catches wordings that the reader takes apart wrongly.
 */
export function mentionedChangeOf(now: Clause, before: Statement): Change | undefined {
  if (now.unreal || now.adds || now.negated || before.negated || before.holds === "many") return undefined;
  const words = keysOf(now.core.replace(AMOUNT, (amount) => amount.replace(/[\d,.]/g, "")));
  const matter = before.matter.filter((key) => !LIGHT.has(key));
  if (matter.length < 2 || !isWithin(matter, words) || without(words, before.matter).some(isQualifier))
    return undefined;

  const { value } = before;
  const change = { topic: topicOf(before), from: value.text };
  if (value.kind !== "amount")
    return rivalAmong(
      optionsIn(now.core).map((option) => ({ ...option, rest: [] })),
      value.options,
    ) && !isWithin(value.keys, words)
      ? change
      : undefined;
  const [amount, another] = (now.core.match(AMOUNT) ?? []).map(readValue);
  const isOther =
    amount &&
    !another &&
    !agree(amount, value) &&
    (value.unit.length === 0 || value.unit[0] === amount.unit[0]);
  return isOther ? { ...change, to: amount.text } : undefined;
}

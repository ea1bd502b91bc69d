import type { Change, Claim } from "../types";
import { statementsOf } from "./reading";
import { asWritten } from "./written";

export { isSpokenOfAsGone } from "./gone";
export { chineseUpdateOf } from "./update";

/** The names that English claims use too. */
const SPEAKERS: Record<string, string> = { 我: "user", 我们: "team" };

export function chineseClaimIn(text: string): Claim | undefined {
  const [statement, ...others] = statementsOf(text);
  const fact = statement?.facts[0];
  if (!fact || others.length > 0 || statement.past || statement.loose || fact.denied) return undefined;

  const { owner, subject, attribute } = fact.topic;
  const entity = subject || SPEAKERS[owner];
  if (!entity || fact.holds === "maybe" || (!attribute && fact.holds !== "choice")) return undefined;
  return {
    entity,
    attribute: attribute || "使用",
    value: asWritten(fact.value.text, text) ?? fact.value.text,
    multiValued: fact.holds !== "one" || Boolean(statement.additive),
  };
}

export function chineseChangeIn(text: string): Change | undefined {
  const fact = statementsOf(text).find(({ facts, past }) => !past && facts[0]?.changed)?.facts[0];
  if (!fact) return undefined;
  const [from, to] = fact.denied ? [fact.value] : [fact.from, fact.value];
  return {
    topic: asWritten(fact.topic.subject || fact.topic.attribute, text),
    from: asWritten(from?.text, text),
    to: asWritten(to?.text, text),
  };
}

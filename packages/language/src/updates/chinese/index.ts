import { joined } from "../joined";
import type { Change, Claim } from "../types";
import { isKnownOption } from "./options";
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
  return joined(
    statementsOf(text).flatMap(({ facts: [fact], past, additive, text: clause }) => {
      // 现在 alone tells of a change only where the value is one of several known options.
      const isNews =
        fact &&
        fact.holds !== "many" &&
        !additive &&
        /现在|如今/.test(clause) &&
        isKnownOption(fact.value.text);
      if (!fact || past || !(fact.changed || (isNews && !fact.denied))) return [];
      const [from, to] = fact.denied ? [fact.value] : [fact.from, fact.value];
      return {
        topic: asWritten(fact.topic.subject || fact.topic.attribute, text),
        from: asWritten(from?.text, text),
        to: asWritten(to?.text, text),
      };
    }),
  );
}

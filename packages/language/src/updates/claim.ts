import { isChinese } from "../text/scripts";
import { chineseClaimIn } from "./chinese";
import { clausesOf } from "./english/reading";
import { PROPERTY } from "./english/relations";
import type { Statement } from "./english/statement";
import type { Claim } from "./types";

const OWNED = /^(?:(my|our)|(.+)(?:'s|(?<=s)')) (.+)$/i;
const OF = /^(.+?) (?:of|for) (.+)$/;
const DETERMINER = /^(?:the|our|this|an?) (?:current )?|^current /i;
const SPEAKERS: Record<string, string> = { i: "user", my: "user", user: "user", our: "team", "": "team" };

/**
 * The one thing that a single statement claims. Undefined for several claims, questions, plans, past states,
 * negations, and in doubt.
 */
export function claimIn(text: string): Claim | undefined {
  if (isChinese(text)) return chineseClaimIn(text);
  const [clause, another] = clausesOf(text);
  const statement = clause?.statement;
  if (
    !statement ||
    another ||
    statement.negated ||
    statement.unsure ||
    statement.saysMore ||
    statement.isRule
  )
    return undefined;
  const [entity, property] = statement.attribute
    ? [statement.subject, statement.attribute]
    : partsOf(statement.subject);
  const attribute = bare(property) || attributeOf(statement, clause.core);
  if (!attribute) return undefined;
  return {
    entity: SPEAKERS[bare(entity).toLowerCase()] ?? bare(entity),
    attribute: `${attribute} ${statement.scope}`.trim().toLowerCase(),
    value: statement.value.text,
    multiValued:
      statement.holds !== "one" || !(statement.attribute || property || statement.value.kind !== "numbered"),
  };
}

/** "Ana's editor", "the editor of Ana" and "the API port" each name an entity and its attribute. */
function partsOf(subject: string): [entity: string, attribute: string] {
  const [, speaker, owner, owned] = OWNED.exec(subject) ?? [];
  if (owned) return [speaker ?? owner ?? "", owned];
  const [, attribute, entity] = OF.exec(subject) ?? [];
  if (attribute && entity) return [entity, attribute];
  const property = PROPERTY.exec(subject);
  return property ? [subject.slice(0, property.index), property[0]] : [subject, ""];
}

/** Where the words name no attribute, the sort of value stands in for one. */
function attributeOf({ value, change }: Statement, clause: string): string | undefined {
  if (value.time) return Object.keys(value.time).join(" and ").replace("clock", "time");
  if (value.kind === "amount") return value.unit.join(" ") || "amount";
  return change === "announced" || !/ (?:is|are|am) (?![a-z]+(?:ing|ed|t) )|: /.test(clause)
    ? "uses"
    : undefined;
}

function bare(words: string): string {
  return words.replace(DETERMINER, "").trim();
}

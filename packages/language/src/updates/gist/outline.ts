import { isChinese } from "../../text/scripts";
import { clausesOf as chineseClausesOf } from "../chinese/clauses";
import { statementsOf } from "../chinese/reading";
import { keyOf } from "../chinese/topic";
import { clausesOf } from "../english/reading";
import { VAGUE } from "../english/relations";

/** As much as the reader of a text's language made of it. */
export interface Outline {
  /** It asks, supposes, plans or looks back. */
  unreal: boolean;
  /** Its relation takes any number of values. */
  many: boolean;
  /** Equal for two texts that the reader has already held against each other. Empty when it read nothing. */
  matter: string;
  subject: string;
  value: string;
  /** The matter has room for one value only. */
  single: boolean;
}

const CHINESE_MANY = /有一?个|调用|包[含括]|访问|读取|返回/;

export function outlineOf(text: string): Outline {
  return isChinese(text) ? chineseOutlineOf(text) : englishOutlineOf(text);
}

function englishOutlineOf(text: string): Outline {
  const clauses = clausesOf(text);
  const statement = clauses.find((clause) => clause.statement)?.statement;
  return {
    unreal: clauses.some(({ unreal }) => unreal),
    many: statement?.holds === "many" || VAGUE.test(text.split(/:| is /)[0] ?? ""),
    matter: statement?.matter.toSorted().join(" ") ?? "",
    subject: statement?.subject ?? "",
    value: statement?.value.text ?? "",
    single: statement?.holds === "one" || statement?.holds === "likely",
  };
}

function chineseOutlineOf(text: string): Outline {
  const fact = statementsOf(text).flatMap(({ facts }) => facts)[0];
  return {
    unreal: chineseClausesOf(text).some(({ mood }) => mood !== "present"),
    many: (fact?.holds === "many" && fact.topic.attribute !== "") || CHINESE_MANY.test(text),
    // The reader tells the attributes that it knows apart by itself.
    matter: fact?.topic.known ? `${fact.topic.subject}的` : fact ? keyOf(fact.topic) : "",
    subject: "",
    value: fact?.value.text ?? "",
    single: fact?.holds === "one" || fact?.holds === "maybe",
  };
}

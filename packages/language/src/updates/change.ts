import { isChinese } from "../text/scripts";
import { chineseChangeIn } from "./chinese";
import { clausesOf } from "./english/reading";
import type { Statement } from "./english/statement";
import { topicOf } from "./english/topic";
import { joined } from "./joined";
import type { Change } from "./types";

/** A change that the text itself announces as done. Plans, wishes, denials and questions announce none. */
export function changeIn(text: string): Change | undefined {
  if (isChinese(text)) return chineseChangeIn(text);
  return joined(clausesOf(text).flatMap(({ statement }) => (statement && changeOf(statement)) ?? []));
}

function changeOf(statement: Statement): Change | undefined {
  const { change, negated, value, former, holds, unsure } = statement;
  if (!change || unsure) return undefined;
  const topic = topicOf(statement);
  if (negated) return { topic, from: value.text };
  // "Now also supports" and "now likes" take nothing away.
  return former || holds !== "many" ? { topic, from: former?.text, to: value.text } : undefined;
}

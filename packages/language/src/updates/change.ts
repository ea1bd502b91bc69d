import { chineseChangeIn } from "./chinese";
import { clausesOf } from "./english/reading";
import type { Statement } from "./english/statement";
import { topicOf } from "./english/topic";
import { isChinese } from "./language";
import type { Change } from "./types";

/** A change that the text itself announces as done. Plans, wishes, denials and questions announce none. */
export function changeIn(text: string): Change | undefined {
  if (isChinese(text)) return chineseChangeIn(text);
  const changes = clausesOf(text).flatMap(({ statement }) => (statement && changeOf(statement)) ?? []);
  // "We dropped A. We now use B" gives the two ends apart.
  const change = changes.find(({ from }) => from) ?? changes[0];
  if (!change || change.to) return change;
  return { ...change, to: changes.find(({ topic, to }) => to && topic === change.topic)?.to };
}

function changeOf(statement: Statement): Change | undefined {
  const { change, negated, value, former, holds, unsure } = statement;
  if (!change || unsure) return undefined;
  const topic = topicOf(statement);
  if (negated) return { topic, from: value.text };
  // "Now also supports" and "now likes" take nothing away.
  return former || holds !== "many" ? { topic, from: former?.text, to: value.text } : undefined;
}

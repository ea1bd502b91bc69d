import { keysOf, without } from "./keys";
import { namesTool } from "./options";
import { clausesOf } from "./reading";
import { agree, readValue } from "./value";

/** Whether a text only gives the value as another entity's own: "Bob's editor is Vim", when Ana's changed. */
export function isParallel(text: string, topic: string, value: string): boolean {
  const [clause, another] = clausesOf(text);
  const statement = clause?.statement;
  if (!statement || another || !agree(statement.value, readValue(value))) return false;
  // "The Postgres dashboard" is a part of what changed, and nobody's own value.
  if (without(statement.value.keys, readValue(value).keys).length > 0) return false;
  // "Invoices are stored in Postgres" may well be about the very database that was left.
  if (namesTool(statement.value.options) && !/^(?:|preference|like|host|language)$/.test(statement.attribute))
    return false;
  const [ours, theirs] = [keysOf(`${statement.subject} ${statement.scope}`), keysOf(topic)];
  return statement.subject !== "" && without(ours, theirs).length > 0 && without(theirs, ours).length > 0;
}

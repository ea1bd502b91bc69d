import type { Update } from "../types";
import { clashOf } from "./clash";
import type { Frame } from "./frame";
import { type Statement, statementsOf } from "./reading";
import { byRewording } from "./rewording";
import { haveOneOwner, keyOf, topicOf } from "./topic";
import { isSameValue } from "./values";
import { asWritten } from "./written";

export function chineseUpdateOf(later: string, earlier: string): Update | undefined {
  const said = statementsOf(later).filter(({ past }) => !past);
  const held = statementsOf(earlier);
  const updates = held.map((before) => {
    if (before.past || said.some((now) => repeats(now, before))) return undefined;
    const found = said.flatMap((now) => updateBy(now, before) ?? []);
    return found.find(({ certain }) => certain) ?? found[0];
  });

  const update = updates.find(Boolean);
  if (!update) return undefined;
  const certain = held.every(
    (before, index) => updates[index]?.certain ?? said.some((now) => repeats(now, before)),
  );
  return {
    certain,
    topic: asWritten(update.topic, later),
    from: asWritten(update.from, earlier),
    to: asWritten(update.to, later),
  };
}

function repeats(now: Statement, before: Statement): boolean {
  const [a, b] = [now.facts[0], before.facts[0]];
  if (!a || !b) return now.text !== "" && now.text === before.text && now.frame?.key === before.frame?.key;
  return keyOf(a.topic) === keyOf(b.topic) && !a.denied === !b.denied && isSameValue(a.value, b.value);
}

function updateBy(now: Statement, before: Statement): Update | undefined {
  const isUnread = now.stands && before.stands && before.facts.length === 0 && !now.additive;
  const update =
    byFacts(now, before) ??
    byFrames(now, before) ??
    (isUnread ? byRewording(now.text, before.text) : undefined);
  return update && (now.loose || before.loose) ? { ...update, certain: false } : update;
}

function byFacts(now: Statement, before: Statement): Update | undefined {
  let doubtful: Update | undefined;
  for (const fact of now.facts) {
    for (const old of before.facts) {
      const adds = (now.additive || before.additive) && !fact.changed && !fact.denied === !old.denied;
      const clash = adds ? undefined : clashOf(fact, old);
      if (!clash) continue;
      const update = {
        certain: clash === "certain",
        topic: fact.topic.subject || fact.topic.attribute || old.topic.subject,
        from: old.denied ? undefined : old.value.text,
        to: fact.denied ? undefined : fact.value.text,
      };
      if (update.certain) return update;
      doubtful ??= update;
    }
  }
  return doubtful;
}

/** Clauses that are the same but for a negation, or for one measure. */
function byFrames(now: Statement, before: Statement): Update | undefined {
  const [a, b] = [now.frame, before.frame];
  if (!a?.key || a.key !== b?.key || !haveOneOwner(topicOf(now.text), topicOf(before.text))) return undefined;
  const differing = differingMeasures(a, b);
  if (a.negated !== b.negated) return differing.length > 0 ? undefined : { certain: a.plainly || b.plainly };

  const [only] = differing;
  if (!only || differing.length > 1 || a.negated || now.additive || now.facts[0]?.holds === "many")
    return undefined;
  // The last measure is the fact's value, and was judged as such. An earlier one may only tell cases apart.
  const isRate = [`每${only.to}`, `每隔${only.to}`].some((rate) => now.text.includes(rate));
  return isRate ? { ...only, certain: false } : undefined;
}

function differingMeasures(now: Frame, before: Frame): { from?: string; to: string }[] {
  return now.measures.flatMap(({ key, text }, index) => {
    const old = before.measures[index];
    return old?.key === key ? [] : [{ from: old?.text, to: text }];
  });
}

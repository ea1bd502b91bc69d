import { areSame, isWithin } from "./keys";
import { matchOf, overlapOf, shareSubject } from "./matter";
import { areComparable, clashOfMeasures } from "./measures";
import { areOfOneSort, clashOfNames } from "./names";
import { rivalAmong } from "./options";
import type { Statement } from "./statement";
import { agree, areEqual, isNumeric } from "./value";
import { certainIf, doubted, doubtfulIf, type Verdict } from "./verdict";

const LIST = /,| and | or /;

/** Whether what holds now rules out what held before. */
export function clashOf(now: Statement, before: Statement): Verdict {
  const verdict =
    now.negated || before.negated
      ? denialOf(now, before)
      : (withdrawalOf(now, before) ?? rivalryOf(now, before) ?? rewordedChangeOf(now, before));
  return now.unsure || before.saysMore ? doubted(verdict) : verdict;
}

/** One says yes and the other no to the same value. */
function denialOf(now: Statement, before: Statement): Verdict {
  if (now.negated === before.negated || !agree(now.value, before.value)) return undefined;
  const match = matchOf(now, before, now.attribute === "" || before.attribute === "");
  if (match === "other" || (match === "near" && !(now.change && isWithin(now.matter, before.matter))))
    return undefined;
  const [denied, affirmed] = now.negated ? [now.value, before.value] : [before.value, now.value];
  if (areEqual(denied, affirmed)) return certainIf(match === "same");
  // To dislike spicy food is not to dislike food, while to drop Postgres is to drop Postgres 14.
  if (!isWithin(denied.keys, affirmed.keys)) return undefined;
  return certainIf(match === "same" && now.negated && affirmed.kind === "numbered");
}

/** The later one names the value that it replaces. */
function withdrawalOf(now: Statement, before: Statement): Verdict {
  const { former, value } = now;
  if (!former || !agree(former, before.value) || areEqual(value, before.value)) return undefined;
  if (before.holds === "many" && !areSame(now.matter, before.matter)) return undefined;
  const match = matchOf(now, before, true);
  if (match === "same") {
    const isWhole = !LIST.test(before.value.text) && before.value.keys.length <= former.keys.length + 2;
    return certainIf(isWhole || areEqual(former, before.value));
  }
  // Many things are 30 seconds long, so a number alone does not show that the same one is meant.
  return doubtfulIf(
    overlapOf(now, before) > 0 || (match === "near" && former.kind !== "amount" && !former.time),
  );
}

/** Two values for a matter that has room for one. */
function rivalryOf(now: Statement, before: Statement): Verdict {
  if (agree(now.value, before.value) || now.holds === "many" || before.holds === "many") return undefined;
  const rival = rivalAmong(now.value.options, before.value.options);
  const areRivalTools = rival !== undefined && !rival.isState;
  const isMeasure = areComparable(now, before);
  const areVersions =
    isMeasure && [now, before].some(({ value }) => value.kind === "numbered" && value.unit.length > 0);
  const match = matchOf(now, before, areRivalTools || areVersions);
  if (match === "other") return undefined;

  const verdict = rival
    ? certainIf(rival.isState || now.change !== undefined || [now, before].every(isExclusive))
    : (isMeasure ? clashOfMeasures : clashOfNames)(now, before);
  if (match === "near") {
    const isRate = / per |\//.test(now.value.text) && areSame(now.value.unit, before.value.unit);
    const isLinked =
      (areRivalTools || (isMeasure && areOfOneKind(now, before))) && overlapOf(now, before) > 0;
    const isMoreGeneral =
      (areVersions || (areRivalTools && now.change === "announced")) && now.matter.length === 0;
    return (now.change || isRate) && !(now.former && !isMeasure) && (isLinked || isMoreGeneral)
      ? doubted(verdict)
      : undefined;
  }
  // "From Redis to Valkey" leaves the database alone, and "from 5 to 9" may not be about what was 7.
  if (now.former) return rival || before.holds === "one" ? doubted(verdict) : undefined;
  return LIST.test(before.value.text) && before.holds !== "one" ? doubted(verdict) : verdict;
}

/** A change to the same thing, told with other verbs than the earlier statement has. */
function rewordedChangeOf(now: Statement, before: Statement): Verdict {
  const [ours, theirs] = [now.value, before.value];
  if (!now.change || now.former || now.holds === "many" || agree(ours, theirs)) return undefined;
  const isVerbless = /^(?:location)?$/.test(now.attribute);
  if (!isNumeric(ours) || !isNumeric(theirs))
    return doubtfulIf(
      isVerbless &&
        shareSubject(now, before) &&
        areOfOneSort(ours, theirs) &&
        (before.holds !== "many" || now.change === "announced"),
    );
  const isAboutTheSame = overlapOf(now, before) > 1 || (isVerbless && shareSubject(now, before));
  return isAboutTheSame &&
    ours.kind === theirs.kind &&
    areComparable(now, before) &&
    areSame(ours.unit, theirs.unit)
    ? doubted(clashOfMeasures(now, before))
    : undefined;
}

/** Where the matters differ, "v3" is no new value for a port. */
function areOfOneKind({ value: ours, change }: Statement, { value: theirs }: Statement): boolean {
  if ((ours.kind === "numbered") !== (theirs.kind === "numbered")) return false;
  return change === "announced" || ours.unit[0] === theirs.unit[0];
}

function isExclusive({ holds, attribute }: Statement): boolean {
  return holds === "one" || attribute.endsWith("preference");
}

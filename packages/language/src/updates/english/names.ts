import { keySetOf, keysOf } from "./keys";
import { namesTool } from "./options";
import type { Statement } from "./statement";
import { isNamed, type Value } from "./value";
import { certainIf, doubtfulIf, type Verdict } from "./verdict";

/** Many tools serve these side by side. */
const BROAD = keySetOf(
  "frontend backend development staging production tests project app service everything work security infrastructure",
);
/** A longer value is a description, of which several can be true. */
const MAX_WORDS = { named: 6, plain: 3 };
const INDEFINITE = /^an? /;
const SHAPES = [
  /^\w+:\/\/|^[\w-]+(?:\.[\w-]+)+\.[a-z]{2,}\b/,
  /@\w+\./,
  /^[\w.~-]*\/\S*$/,
  /^#\S+$/,
  /^[a-z]+(?:-[a-z]+)+-?\d$/,
];
const MEANS = /^(?:with|using|via|through|by|in|on|at)$/;

/** Whether two different names or plain words for one matter exclude each other. */
export function clashOfNames(now: Statement, before: Statement): Verdict {
  const [ours, theirs] = [now.value, before.value];
  if ([ours, theirs].some(({ kind }) => kind === "amount" || kind === "time")) return undefined;
  if (answerOtherQuestions(now.link, before.link)) return undefined;
  const isAlike = isNamed(ours) === isNamed(theirs);
  if (!isAlike && !now.change && INDEFINITE.test(ours.text) !== INDEFINITE.test(theirs.text))
    return undefined;

  if (now.holds === "one" && before.holds === "one")
    return certainIf(
      isAlike &&
        [ours, theirs].every(({ keys }) => keys.length <= MAX_WORDS[isNamed(ours) ? "named" : "plain"]),
    );
  if (now.holds === "choice" || before.holds === "choice") return clashOfChoices(now, before, isAlike);
  const isDescription = now.link === "be" && !isNamed(ours);
  return now.change
    ? certainIf(isAlike && !isDescription)
    : doubtfulIf(isAlike || (now.attribute === before.attribute && now.link !== "be"));
}

/** Things in use add up, so it takes a narrow job or a word of change for one to oust another. */
function clashOfChoices(now: Statement, before: Statement, isAlike: boolean): Verdict {
  const [ours, theirs] = [now.value, before.value];
  const jobs = [now, before].filter(
    ({ scope }) => /^(?:for|as|to|with) /i.test(scope) && !keysOf(scope).every((key) => BROAD.has(key)),
  ).length;
  // Two known tools that are no rivals do different things.
  const known = [ours, theirs].filter(({ options }) => namesTool(options)).length;
  if (!now.change) return doubtfulIf(jobs === 2 && known < 2 && isAlike && isNamed(ours));
  if (now.matter.length === 0 || before.matter.length === 0) return doubtfulIf(areOfOneSort(ours, theirs));
  if (jobs === 2 || before.holds === "one") return certainIf(isAlike && known < 2);
  if (now.change === "announced" || jobs > 0)
    return doubtfulIf(known < 2 && (isAlike || areOfOneSort(ours, theirs)));
  if (now.attribute === "requirement") return undefined;
  const areRoles =
    now.link === "be" && before.link === "be" && INDEFINITE.test(ours.text) && INDEFINITE.test(theirs.text);
  return doubtfulIf(
    known === 0 &&
      (areOfOneSort(ours, theirs) ||
        (isAlike &&
          (isNamed(ours) || areRoles || (now.attribute !== "" && now.attribute === before.attribute)))),
  );
}

/** As do "published to npm" and "published under MIT". */
function answerOtherQuestions(...links: (string | undefined)[]): boolean {
  return (
    links.every((link) => link && link !== "be") &&
    links[0] !== links[1] &&
    !links.every((link) => MEANS.test(link ?? ""))
  );
}

/** Two paths, two addresses, two teams. */
export function areOfOneSort(a: Value, b: Value): boolean {
  const shareHead = a.keys.length > 1 && b.keys.length > 1 && a.keys.at(-1) === b.keys.at(-1);
  return shareHead || SHAPES.some((shape) => shape.test(a.text) && shape.test(b.text));
}

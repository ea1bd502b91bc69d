import { namesTool } from "./options";
import type { Predicate } from "./predicate";
import type { Core } from "./statement";
import { isNamed, readValue } from "./value";

export const ENDED =
  /^(?:dropped|removed|retired|abandoned|ditched|decommissioned|deprecated|discontinued|uninstalled|sunset|sunsetted|cancell?ed|stopped|quit|left|gave|given|phased|rid)$/;
export const SCOPE = / (?=(?:for|in|as|on) )/;

/** Something given up, with nothing named in its place. */
export function endIn({ subject, verb, rest, passive }: Predicate): Core | undefined {
  if (verb === "be" && (ENDED.test(rest) || rest === "shut down"))
    return isNamed(readValue(subject)) ? ended("", subject) : undefined;
  if (verb === "be" && rest === "gone")
    return namesTool(readValue(subject).options) ? ended("", subject) : undefined;
  if (!ENDED.test(verb)) return undefined;
  if (passive) return /^from /.test(rest) ? ended(rest.slice(5), subject) : ended("", subject);
  const [, support, what = "", source] =
    /^(?:using |of |up |out |working (?:at|for) )?(support for |supporting )?(.+?)(?: from (.+))?$/.exec(
      rest,
    ) ?? [];
  const core = ended(source ?? subject, what);
  if (support) return { ...core, attribute: "support" };
  if (/^(?:left|quit)$/.test(verb) || rest.startsWith("working "))
    return core.value.kind === "name" ? { ...core, attribute: "employer" } : undefined;
  // Removing an import or stopping a server is everyday work, and changes no standing fact.
  const isStanding =
    isNamed(core.value) ||
    /^(?:using|up) /.test(rest) ||
    /^(?:ditched|abandoned|retired|discontinued)$/.test(verb);
  return isStanding && (verb !== "stopped" || rest.startsWith("using ")) ? core : undefined;
}

export function ended(subject: string, what: string): Core {
  const [value = "", ...scope] = what.split(SCOPE);
  return {
    subject,
    attribute: "",
    scope: scope.join(" "),
    value: readValue(value),
    holds: "choice",
    negated: true,
  };
}

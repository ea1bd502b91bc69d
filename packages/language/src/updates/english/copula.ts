import { isParticiple } from "../../text/stem";
import { complementOf } from "./complement";
import { namesTool, startsWithState } from "./options";
import { ADDS_UP, DESCRIBES, ONE_OF_SEVERAL, PROPERTY, relationOf, VAGUE } from "./relations";
import type { Core } from "./statement";
import { isNumeric, readValue } from "./value";

const DEFINITE = /^(?:the|our|my) |'s /i;
const OWNED = /^(?:our|my) |'s /i;
/** More than a bare noun: an owner and what it has. */
const ATTRIBUTE = /^(?:our|my) |'s | \S+ /i;
const IN_CHARGE = /^(?:in charge of|responsible for) (.+)$/;
const ON_DUTY = /^on[- ](?:call|duty)\b/;
const PLACE =
  /\b(?:location|region|zone|address|url|path|folder|directory|city|country|host|domain|bucket|channel)$/i;
const ADJECTIVE = /^([a-z]+) (?=(?:for|to|with|at|in|on|of|by|from|until) )/;
const ADJECTIVES: Record<string, string> = { valid: "lifetime", due: "deadline", fond: "like" };

/** "Ana is the lead of search" and "Postgres is our database" give the value first. */
export function holderIn(subject: string, rest: string): Core | undefined {
  if (!isHolder(subject)) return undefined;
  const value = readValue(subject);
  const charge = IN_CHARGE.exec(rest)?.[1];
  if (charge) return { subject: charge, attribute: "owner", scope: "", value, holds: "likely" };
  if (ON_DUTY.test(rest)) return { subject: rest, attribute: "", scope: "", value, holds: "likely" };
  if (!/^(?:(?:the|our|my)|\S+'s) /.test(rest) || PROPERTY.test(subject)) return undefined;
  const [role = ""] = rest.split(/ (?:of|for|on|in|at) /);
  return {
    subject: rest,
    attribute: "",
    scope: "",
    value,
    holds:
      PROPERTY.test(role) || /[A-Z]{3}$/.test(role) ? "one" : ONE_OF_SEVERAL.test(role) ? "many" : "likely",
  };
}

export function isHolder(subject: string): boolean {
  if (/^the \w+ team$/i.test(subject)) return true;
  const { kind, options } = readValue(subject);
  const isName = /^(?:\p{Lu}\S* ?)+$|^[@`]\S+$/u.test(subject) && kind === "name";
  return (
    !DEFINITE.test(subject) &&
    !/^we$/i.test(subject) &&
    (isName || (namesTool(options) && !subject.includes(" ")))
  );
}

/** "The timeout is 5s", "Ana is in Oslo", "the token is valid for an hour". */
export function propertyIn(subject: string, rest: string): Core | undefined {
  const adjective =
    startsWithState(rest) || rest.startsWith("up to") ? "" : (ADJECTIVE.exec(rest)?.[1] ?? "");
  const head = subject.split(/ (?:of|for|in|on|at|that|where|to|we|I) /)[0] ?? subject;
  const isProperty = PROPERTY.test(head.replaceAll("_", " "));
  const link = isProperty && adjective !== "due" ? "" : adjective;
  const complement = complementOf(
    rest
      .slice(link.length)
      .trim()
      .replace(/^due |^of /, ""),
    true,
  );
  if (!complement || VAGUE.test(subject)) return undefined;
  const { value, preposition, noun, object, scope } = complement;
  const place =
    value.kind === "name" && !link && !PLACE.test(head) ? relationOf("be", preposition, false) : undefined;
  const isFan = /\bfan$/.test(noun);
  const named = rest.startsWith("due ") ? "deadline" : (ADJECTIVES[link] ?? link);
  const attribute = isFan
    ? "like"
    : `${object} ${named} ${noun} ${place?.attribute ?? ""}`.replace(/ +/g, " ").trim();
  const core = { subject, attribute, scope, value, link: preposition ? undefined : "be" };

  if (isFan || ADDS_UP.test(link || noun)) return { ...core, holds: "many" };
  if (isNumeric(value) && value.kind !== "numbered") return { ...core, holds: "one" };
  if (place)
    return { ...core, holds: place.holds === "one" && !DEFINITE.test(subject) ? "likely" : place.holds };
  if (link || noun || ONE_OF_SEVERAL.test(head)) return { ...core, holds: "likely" };
  if (/[^sui]s$/.test(head) && !isProperty) return { ...core, holds: "choice" };
  if (isProperty) return { ...core, holds: "one" };
  const isDefinite = DEFINITE.test(subject);
  if (value.kind === "words")
    return { ...core, holds: isDefinite && ATTRIBUTE.test(subject) && isThing(rest) ? "likely" : "choice" };
  if (/^an? /.test(rest)) return { ...core, holds: OWNED.test(subject) ? "likely" : "choice" };
  return { ...core, holds: isDefinite || / [a-z]/.test(subject) ? "one" : "choice" };
}

/** "Piano" says which one a thing is, while "slow" or "a mess" only describes it. */
function isThing(words: string): boolean {
  return (
    /^(?:the )?[a-z-]+(?: [a-z-]+)?$/.test(words) &&
    !words.split(" ").some((word) => DESCRIBES.test(word) || isParticiple(word))
  );
}

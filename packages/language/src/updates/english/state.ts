import { stemOf } from "../../text/stem";
import { type Complement, complementOf } from "./complement";
import { namesTool, startsWithState } from "./options";
import type { Predicate } from "./predicate";
import { ADDS_UP, accumulates, type Holds, ONE_OF_SEVERAL, PROPERTY, ROLES, relationOf, VAGUE } from "./relations";
import type { Core } from "./statement";
import { isNumeric, readValue } from "./value";

const DEFINITE = /^(?:the|our|my) |'s /i;
const IN_CHARGE = /^(?:in charge of|responsible for) (.+)$/;
const ON_DUTY = /^on[- ](?:call|duty)\b/;
const LASTING = /^(?:born|died|chose|chosen|picked|decided|went|settled|adopted|standardi[sz]ed|scheduled|set|pinned)$/;
const ADJECTIVE = /^([a-z]+) (?=(?:for|to|with|at|in|on|of|by|from|until) )/;
const ADJECTIVES: Record<string, string> = { valid: "lifetime", due: "deadline", fond: "like" };

/** A clause that tells how things are. */
export function stateIn(predicate: Predicate): Core | undefined {
  const { subject, verb, rest, passive, past } = predicate;
  // Who made a thing stays true, unlike what somebody once did or was.
  const isOrigin = passive && !accumulates(verb);
  if (past && !isOrigin && !LASTING.test(verb)) return undefined;
  if (verb === "be") return holderIn(subject, rest) ?? propertyIn(subject, rest);

  const role = ROLES[stemOf(verb)];
  if (role && !passive && isHolder(subject) && !/^(?:an?|\d+|two|three|some|to) /.test(rest))
    return { subject: rest, attribute: role, scope: "", value: readValue(subject), holds: "likely" };
  if (verb === "used" && /^(?:for|as|in) /.test(rest))
    return { subject: "", attribute: "", scope: rest, value: readValue(subject), holds: "choice" };
  return actionIn(predicate);
}

function actionIn({ subject, verb, rest, passive, past }: Predicate): Core | undefined {
  const takesValue = /^(?:us|prefer|like|love|hate|dislik|enjoy|want|need|requir|avoid|cho|pick|adopt|ha[sv]|support|call|nam)/;
  const complement = complementOf(rest.replace(/^(?:out|off) /, "").replace(/^to use /, ""), takesValue.test(verb));
  if (!complement) return undefined;
  const { value, preposition, noun, object, scope } = complement;
  const known = relationOf(verb, preposition, passive) ?? (verb === "decided" ? relationOf("use", "", false) : undefined);
  const isCount = value.kind === "amount" && /^(?:ha[sv]|contain|allow)/.test(verb);
  const attribute = known?.attribute ?? (isCount ? "" : `${verb} ${preposition === "by" ? "doer" : ""}`);
  let holds = known?.holds ?? (isCount ? "one" : holdsOf(verb, complement, passive));
  if (attribute === "employer" && value.kind !== "name") holds = "choice";
  if (past && !known) {
    if (isNumeric(value) && preposition !== "in") return undefined;
    holds = "likely";
  }
  const isUnnamed = known !== undefined && value.kind === "amount" && /^(?:location|host)$/.test(attribute);
  return {
    subject,
    attribute: `${object} ${isUnnamed ? "" : attribute} ${noun}`.replace(/ +/g, " ").trim(),
    scope,
    value,
    holds: noun && value.kind === "amount" && holds === "choice" ? "one" : holds,
    negated: known?.negated,
  };
}

function holdsOf(verb: string, { preposition, noun, object, value }: Complement, passive: boolean): Holds {
  if (noun.startsWith("the ")) return "likely";
  if (noun && value.kind === "amount" && verb.startsWith("ha")) return "one";
  if (accumulates(verb)) return verb.startsWith("work") && startsWithState(value.text) ? "choice" : "many";
  return preposition && preposition !== "for" && (passive || object) ? "likely" : "choice";
}

/** "Ana is the lead of search" and "Postgres is our database" give the value first. */
function holderIn(subject: string, rest: string): Core | undefined {
  if (!isHolder(subject)) return undefined;
  const value = readValue(subject);
  const charge = IN_CHARGE.exec(rest)?.[1];
  if (charge) return { subject: charge, attribute: "owner", scope: "", value, holds: "likely" };
  if (ON_DUTY.test(rest)) return { subject: rest, attribute: "", scope: "", value, holds: "likely" };
  if (!/^(?:(?:the|our|my)|\S+'s) /.test(rest) || PROPERTY.test(subject)) return undefined;
  const [role = ""] = rest.split(/ (?:of|for|on|in|at) /);
  return { subject: rest, attribute: "", scope: "", value, holds: PROPERTY.test(role) || /[A-Z]{3}$/.test(role) ? "one" : ONE_OF_SEVERAL.test(role) ? "many" : "likely" };
}

function isHolder(subject: string): boolean {
  if (/^the \w+ team$/i.test(subject)) return true;
  const { kind, options } = readValue(subject);
  const isName = /^(?:\p{Lu}\S* ?)+$|^[@`]\S+$/u.test(subject) && kind === "name";
  return !DEFINITE.test(subject) && !/^we$/i.test(subject) && (isName || (namesTool(options) && !subject.includes(" ")));
}

function propertyIn(subject: string, rest: string): Core | undefined {
  const adjective = startsWithState(rest) || rest.startsWith("up to") ? "" : (ADJECTIVE.exec(rest)?.[1] ?? "");
  const head = subject.split(/ (?:of|for|in|on|at|that|where|to) /)[0] ?? subject;
  const isProperty = PROPERTY.test(head.replaceAll("_", " "));
  const link = isProperty && adjective !== "due" ? "" : adjective;
  const complement = complementOf(rest.slice(link.length).trim().replace(/^due |^of /, ""), true);
  if (!complement || VAGUE.test(subject)) return undefined;
  const { value, preposition, noun, object, scope } = complement;
  const place = value.kind === "name" && !link && !isProperty ? relationOf("be", preposition, false) : undefined;
  const isFan = /\bfan$/.test(noun);
  const named = rest.startsWith("due ") ? "deadline" : (ADJECTIVES[link] ?? link);
  const attribute = isFan ? "like" : `${object} ${named} ${noun} ${place?.attribute ?? ""}`.replace(/ +/g, " ").trim();
  const core = { subject, attribute, scope, value };

  if (ADDS_UP.test(link || noun)) return { ...core, holds: "many" };
  if (isNumeric(value) && value.kind !== "numbered") return { ...core, holds: "one" };
  if (place) return { ...core, holds: place.holds === "one" && !DEFINITE.test(subject) ? "likely" : place.holds };
  if (link || noun || ONE_OF_SEVERAL.test(head)) return { ...core, holds: "likely" };
  if (/[^sui]s$/.test(head) && !isProperty) return { ...core, holds: "choice" };
  const isNamed = value.kind !== "words" && !/^an? /.test(rest) && (DEFINITE.test(subject) || / [a-z]/.test(subject));
  return { ...core, holds: isProperty || isNamed ? "one" : "choice" };
}

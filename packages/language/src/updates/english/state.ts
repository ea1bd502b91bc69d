import { stemOf } from "../../text/stem";
import { type Complement, complementOf } from "./complement";
import { holderIn, isHolder, propertyIn } from "./copula";
import { startsWithState } from "./options";
import type { Predicate } from "./predicate";
import { accumulates, type Holds, ROLES, relationOf } from "./relations";
import type { Core } from "./statement";
import { isNumeric, readValue } from "./value";

const LASTING =
  /^(?:born|died|chose|chosen|picked|decided|settled|adopted|standardi[sz]ed|scheduled|set|pinned)$/;
const MAKING =
  /^(?:created|made|built|written|designed|developed|invented|founded|produced|painted|composed|authored)$/;
const SWITCHED = /^(?:enabled|disabled|turned o(?:n|ff)|cancell?ed)\b/;
const TAKES_VALUE =
  /^(?:us|prefer|like|love|hate|dislik|enjoy|want|need|requir|avoid|cho|pick|adopt|ha[sv]|support|call|nam)/;

/** A clause that tells how things are. */
export function stateIn(predicate: Predicate): Core | undefined {
  const { subject, verb, rest, passive, past } = predicate;
  // Who made a thing stays true, unlike what somebody once did or was.
  const isOrigin =
    passive && (MAKING.test(verb) || (!accumulates(verb) && readValue(subject).kind !== "words"));
  if (
    past &&
    !isOrigin &&
    !(verb === "be" && SWITCHED.test(rest)) &&
    !LASTING.test(verb) &&
    !(verb === "went" && rest.startsWith("with "))
  )
    return undefined;
  if (verb === "be") return holderIn(subject, rest) ?? propertyIn(subject, rest);

  const role = ROLES[stemOf(verb)];
  if (role && !passive && isHolder(subject) && !/^(?:an?|\d+|two|three|some|to) /.test(rest))
    return { subject: rest, attribute: role, scope: "", value: readValue(subject), holds: "likely" };
  if (verb === "used" && /^(?:for|as|in) /.test(rest))
    return { subject: "", attribute: "", scope: rest, value: readValue(subject), holds: "choice" };
  return actionIn(predicate);
}

function actionIn({ subject, verb, rest, passive, past }: Predicate): Core | undefined {
  // In "wants replies in English" the object is what the wish is about.
  const objectIsValue =
    TAKES_VALUE.test(verb) && !(/^(?:want|prefer)/.test(verb) && /^[a-z ]+s in \S+$/.test(rest));
  const complement = complementOf(rest.replace(/^(?:out|off|to use) /, ""), objectIsValue);
  if (!complement) return undefined;
  const { value, preposition, noun, object, scope } = complement;
  const known =
    relationOf(verb, preposition, passive) ?? (verb === "decided" ? relationOf("use", "", false) : undefined);
  const isCount = value.kind === "amount" && /^(?:ha[sv]|contain|allow)/.test(verb);
  const attribute = known?.attribute ?? (isCount ? "" : verb);
  let holds = known?.holds ?? (isCount ? "one" : holdsOf(verb, complement, passive));
  if (attribute === "preference" && (object || scope.startsWith("for "))) holds = "likely";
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
    link: known ? undefined : preposition,
    negated: known?.negated,
  };
}

function holdsOf(verb: string, { preposition, noun, object, value }: Complement, passive: boolean): Holds {
  if (noun.startsWith("the ")) return "likely";
  if (noun && value.kind === "amount" && verb.startsWith("ha")) return "one";
  if (object && /^(?:as|in|with|via|using)$/.test(preposition) && verb !== "has")
    return accumulates(verb) ? "choice" : "likely";
  if (accumulates(verb) || verb === "has")
    return verb.startsWith("work") && startsWithState(value.text) ? "choice" : "many";
  return preposition && preposition !== "for" && (passive || object) ? "likely" : "choice";
}

import { anyOf, pattern } from "../../text/patterns";
import { complementOf } from "./complement";
import { namesTool } from "./options";
import type { Predicate } from "./predicate";
import { PROPERTY } from "./relations";
import { LATELY } from "./remarks";
import type { Core } from "./statement";
import { DATE, WEEKDAY } from "./times";
import { isNumeric, readValue, type Value } from "./value";

const MOVED = pattern`^${anyOf(`
  moved, relocated, switched, migrated, changed, updated, upgraded, downgraded, bumped, raised, increased, lowered, reduced,
  decreased, cut, dropped, extended, shortened, doubled, halved, scaled, resized, set, reset, pushed, postponed, delayed,
  rescheduled, brought, slipped, shifted, renamed, rebranded, ported, converted, transitioned, rewritten, rewrote, rolled, reverted,
  transferred, reassigned, handed, promoted, grew, grown, rose, risen, fell, fallen, shrank, shrunk, went, gone, adjusted, tightened, relaxed`)}$`;
/** These tell of a change only when what they lead to is a number or a time. */
const OF_NUMBERS = /^(?:pushed|went|gone|dropped|cut|brought|fell|fallen|rose|risen|extended|raised|rolled)$/;
const ENDED = /^(?:dropped|removed|retired|abandoned|ditched|decommissioned|deprecated|discontinued|uninstalled|sunset|sunsetted|cancell?ed|stopped|quit|left|gave|given|phased|rid)$/;
const ATTRIBUTES: Record<string, string> = {
  renamed: "name",
  rebranded: "name",
  promoted: "role",
  reassigned: "owner",
  handed: "owner",
  relocated: "location",
};

const WHEN = pattern`(?:^|,? )(?:${LATELY}|today|this (?:morning|week|month|sprint|year)|(?<!\bto .*\b(?:at|${WEEKDAY}).*)(?:back )?(?:in|on) (?:${DATE}|${WEEKDAY}|\d{4})|in (?:PR|commit) \S+)(?![^ ,]),?`;
const PARTICLE = /(?:^| )(?:back|over|up|down|out|away|forward)(?= (?:to|from)\b)|^(?:back|over) /g;
const FROM = /(?:^| )(?:from|off(?: of)?) (.+?)(?= (?:to|onto|into) |$)/;
const TO = /(?:^| )(?:to|onto|into) (.+)$/;
const SCOPE = / (?=(?:for|in|as|on) )/;

/** A clause that tells of a change as done. */
export function announcementIn(predicate: Predicate): Core | undefined {
  const { verb, past, isRule } = predicate;
  if (isRule || !(past || /^(?:replaces|supersedes|cut)$/.test(verb))) return undefined;
  const said = {
    ...predicate,
    subject: predicate.subject.replace(WHEN, "").trim(),
    rest: predicate.rest.replace(WHEN, "").replace(PARTICLE, "").trim(),
  };
  const core = replacementIn(said) ?? moveIn(said) ?? endIn(said) ?? arrivalIn(said);
  return core && { ...core, change: "announced" };
}

function moveIn({ subject, verb, rest }: Predicate): Core | undefined {
  if (!MOVED.test(verb)) return undefined;
  const from = FROM.exec(rest)?.[1];
  const others = verb.startsWith("rewr") ? rest.replace(/\bin /, "to ") : rest;
  const [object = "", to] = others.replace(FROM, "").trim().split(TO);
  if (/^(?:an?|\d+|some) /.test(object)) return undefined;
  const topic = !object ? subject : /^(?:his|her|their|its) |^[a-z]+s$/.test(object) ? `${subject} ${object}` : object;
  const complement = to ? complementOf(to.replace(/^(?:using|use) /, ""), true) : undefined;
  if (!complement) return from && !OF_NUMBERS.test(verb) ? ended(topic, from) : undefined;

  const { value, noun, scope } = complement;
  if (OF_NUMBERS.test(verb) && !isNumeric(value) && !(verb === "went" && from && namesTool(value.options))) return undefined;
  const former = from ? (complementOf(from, true)?.value ?? readValue(from)) : undefined;
  if (verb === "renamed" && !former && /^\S+$/.test(topic))
    return { subject: "", attribute: "", scope, value, former: readValue(topic), holds: "choice" };
  const isPlace = verb === "moved" && value.kind === "name" && !namesTool(value.options) && !PROPERTY.test(topic);
  const attribute = `${ATTRIBUTES[verb] ?? (isPlace ? "location" : "")} ${noun}`.trim();
  const isOne = attribute !== "" || isNumeric(value) || PROPERTY.test(topic);
  return { subject: topic, attribute, scope, value, former, holds: isOne ? "one" : "choice" };
}

function replacementIn({ subject, verb, rest, passive }: Predicate): Core | undefined {
  if (/^(?:took|taken)$/.test(verb)) return takeoverIn(subject, rest);
  if (/^(?:dropped|ditched|abandoned|left)$/.test(verb) && !/ in favou?r of |(?<!support) for \p{Lu}/u.test(rest)) return undefined;
  if (!/^(?:replace[ds]|supersede[ds]|swapped|succeeded|dropped|ditched|abandoned|left)$/.test(verb)) return undefined;
  const [, before, after] = /^(?:(.+?) )??(?:with|by|for|in favou?r of) (.+)$/.exec(rest) ?? [];
  const isByActor = !passive && before && after && (!/^replace|^succ|^super/.test(verb) || / (?:with|by) /.test(rest));
  const [old, next] = passive ? [subject, after] : isByActor ? [before, after] : [rest, subject];
  if (!old || !next) return undefined;
  const [from = "", ...oldScope] = old.split(SCOPE);
  const [to = "", ...newScope] = next.split(SCOPE);
  return {
    subject: isByActor ? subject : "",
    attribute: verb === "left" ? "employer" : "",
    scope: [...oldScope, ...newScope].join(" "),
    value: readValue(to),
    former: readValue(from),
    holds: "choice",
  };
}

function takeoverIn(subject: string, rest: string): Core | undefined {
  const [, role, what, from] = /^(?:over )?(as )?(.+?)(?: over)?(?: from (.+))?$/.exec(rest) ?? [];
  if (!what || !(role || from || /^the |^\w+$/.test(what))) return undefined;
  const former = from ? readValue(from) : undefined;
  return { subject: what, attribute: role ? "" : "owner", scope: "", value: readValue(subject), former, holds: "likely" };
}

function endIn({ subject, verb, rest, passive }: Predicate): Core | undefined {
  if (verb === "be" && (ENDED.test(rest) || rest === "shut down")) return ended("", subject);
  if (!ENDED.test(verb)) return undefined;
  if (passive) return /^from /.test(rest) ? ended(rest.slice(5), subject) : ended("", subject);
  const [, support, what = "", source] = /^(?:using |of |up |out |working (?:at|for) )?(support for |supporting )?(.+?)(?: from (.+))?$/.exec(rest) ?? [];
  const core = ended(source ?? subject, what);
  if (support) return { ...core, attribute: "support" };
  if (/^(?:left|quit)$/.test(verb) || rest.startsWith("working "))
    return core.value.kind === "name" ? { ...core, attribute: "employer" } : undefined;
  // Removing an import or stopping a server is everyday work, and changes no standing fact.
  const isStanding = isNamed(core.value) || /^(?:using|up) /.test(rest) || /^(?:ditched|abandoned|retired|discontinued)$/.test(verb);
  return isStanding && (verb !== "stopped" || rest.startsWith("using ")) ? core : undefined;
}

function arrivalIn({ subject, verb, rest }: Predicate): Core | undefined {
  const [, state, what] = /^(?:turned|switched) (on|off) (.+)$|^$/.exec(`${verb} ${rest}`) ?? /^(enabled|disabled) (.+)$/.exec(`${verb} ${rest}`) ?? [];
  if (state && what) return { subject: what, attribute: "", scope: "", value: readValue(state), holds: "choice" };
  const isHire = /^(?:joined|started|hired)$/.test(verb) && (verb === "joined" || /^(?:working |a (?:new )?job )?(?:at|by|for) /.test(rest));
  if (!isHire && verb !== "married") return undefined;
  const value = readValue(rest.replace(/^(?:working |a (?:new )?job )?(?:at|by|for|to) /, "").split(SCOPE)[0] ?? "");
  if (!/^\p{Lu}/u.test(value.text) || value.kind !== "name") return undefined;
  return { subject, attribute: isHire ? "employer" : "spouse", scope: "", value, holds: "one" };
}

function ended(subject: string, what: string): Core {
  const [value = "", ...scope] = what.split(SCOPE);
  return { subject, attribute: "", scope: scope.join(" "), value: readValue(value), holds: "choice", negated: true };
}

function isNamed({ kind, options }: Value): boolean {
  return kind === "name" || kind === "numbered" || namesTool(options);
}

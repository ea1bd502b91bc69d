import { anyOf, pattern } from "../../text/patterns";
import { complementOf } from "./complement";
import { ENDED, ended, endIn, SCOPE } from "./ending";
import { namesTool } from "./options";
import type { Predicate } from "./predicate";
import { PROPERTY } from "./relations";
import { LATELY } from "./remarks";
import type { Core } from "./statement";
import { DATE, WEEKDAY } from "./times";
import { isNamed, isNumeric, readValue, type Value } from "./value";

const MOVED = pattern`^${anyOf(`
  moved, relocated, switched, migrated, changed, updated, upgraded, downgraded, bumped, raised, increased, lowered, reduced,
  decreased, cut, dropped, extended, shortened, doubled, halved, scaled, resized, set, reset, pushed, postponed, delayed,
  rescheduled, brought, slipped, shifted, renamed, rebranded, ported, converted, transitioned, rewritten, rewrote, rolled, reverted,
  transferred, reassigned, handed, promoted, grew, grown, rose, risen, fell, fallen, shrank, shrunk, went, gone, adjusted, tightened, relaxed`)}$`;
/** These tell of a change only when what they lead to is a number or a time. */
const OF_NUMBERS = /^(?:pushed|went|gone|dropped|cut|brought|fell|fallen|rose|risen|extended|raised|rolled)$/;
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

/** A clause that tells of a change as done. */
export function announcementIn(predicate: Predicate): Core | undefined {
  const { verb, rest, past, isRule } = predicate;
  if (
    isRule ||
    !(
      past ||
      /^(?:replaces|supersedes|cut)$/.test(verb) ||
      (verb === "be" && (ENDED.test(rest) || rest === "gone"))
    )
  )
    return undefined;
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
  const topic = !object
    ? subject
    : /^(?:his|her|their|its) |^[a-z]+s$/.test(object)
      ? `${subject} ${object}`
      : object;
  const complement = to ? complementOf(to.replace(/^(?:using|use) /, ""), true) : undefined;
  if (!complement) return from && !OF_NUMBERS.test(verb) ? ended(topic, from) : undefined;

  const { noun } = complement;
  const isVersion = verb.endsWith("graded") && /^[\d.]+$/.test(complement.value.text);
  const value: Value = isVersion ? { ...complement.value, kind: "numbered" } : complement.value;
  const old = from ? complementOf(from, true) : undefined;
  const scope = complement.scope || (old?.scope ?? "");
  if (OF_NUMBERS.test(verb) && !isNumeric(value) && !(verb === "went" && from && namesTool(value.options)))
    return undefined;
  const former = from ? (old?.value ?? readValue(from)) : undefined;
  if (verb === "renamed" && !former && /^\S+$/.test(topic))
    return { subject: "", attribute: "", scope, value, former: readValue(topic), holds: "choice" };
  const isPlace =
    verb === "moved" &&
    value.kind === "name" &&
    !PROPERTY.test(topic) &&
    (![value, former].some((named) => named && namesTool(named.options)) || value.text.includes("/"));
  const attribute = `${ATTRIBUTES[verb] ?? (isPlace ? "location" : "")} ${noun}`.trim();
  const isOne = attribute !== "" || isNumeric(value) || PROPERTY.test(topic);
  // In "moved to Madrid for work" the rest is a reason, and no case.
  const isReason = isPlace && !object && scope.startsWith("for ");
  return {
    subject: topic,
    attribute,
    scope: isReason ? "" : scope,
    value,
    former,
    holds: isOne ? "one" : "choice",
  };
}

function replacementIn({ subject, verb, rest, passive }: Predicate): Core | undefined {
  if (/^(?:took|taken)$/.test(verb)) return takeoverIn(subject, rest);
  if (
    /^(?:dropped|ditched|abandoned|left)$/.test(verb) &&
    !/ in favou?r of |(?<!support) for \p{Lu}/u.test(rest)
  )
    return undefined;
  if (!/^(?:replace[ds]|supersede[ds]|swapped|succeeded|dropped|ditched|abandoned|left)$/.test(verb))
    return undefined;
  const [, before, after] = /^(?:(.+?) )??(?:with|by|for|in favou?r of) (.+)$/.exec(rest) ?? [];
  const isByActor =
    !passive && before && after && (!/^replace|^succ|^super/.test(verb) || / (?:with|by) /.test(rest));
  const [old, next] = passive ? [subject, after] : isByActor ? [before, after] : [rest, subject];
  if (!old || !next) return undefined;
  // In "replaced the runner with Vitest" the first names the matter, and not its old value.
  if (!isNamed(readValue(old)) && PROPERTY.test(old))
    return { subject: old, attribute: "", scope: "", value: readValue(next), holds: "one" };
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
  return {
    subject: what,
    attribute: role ? "" : "owner",
    scope: "",
    value: readValue(subject),
    former,
    holds: "likely",
  };
}

function arrivalIn({ subject, verb, rest }: Predicate): Core | undefined {
  const [, state, what] =
    /^(?:turned|switched) (on|off) (.+)$|^$/.exec(`${verb} ${rest}`) ??
    /^(enabled|disabled) (.+)$/.exec(`${verb} ${rest}`) ??
    [];
  if (state && what)
    return { subject: what, attribute: "", scope: "", value: readValue(state), holds: "choice" };
  const isHire =
    /^(?:joined|started|hired)$/.test(verb) &&
    (verb === "joined" || /^(?:working |a (?:new )?job )?(?:at|by|for) /.test(rest));
  if (!isHire && verb !== "married") return undefined;
  const value = readValue(
    rest.replace(/^(?:working |a (?:new )?job )?(?:at|by|for|to) /, "").split(SCOPE)[0] ?? "",
  );
  if (!/^\p{Lu}/u.test(value.text) || value.kind !== "name") return undefined;
  return { subject, attribute: isHire ? "employer" : "spouse", scope: "", value, holds: "one" };
}

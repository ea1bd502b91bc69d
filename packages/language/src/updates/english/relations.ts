import { anyOf, listOf } from "../../text/patterns";
import { stemOf } from "../../text/stem";

/**
 * How many values hold at a time. `likely`: one as a rule, but not for sure. `choice`: many, though only one
 * of a family of rival options.
 */
export type Holds = "one" | "likely" | "choice" | "many";
export type Relation = { attribute: string; holds: Holds; negated: boolean };

/** "attribute holds = wordings". A wording is a verb, maybe with its preposition; "-" stands for no attribute. */
const RELATIONS = `
  location one = live in; live at; reside in; reside at; based in; based at; located in; located at; located on; situated in; headquartered in; settle in; live under
  location one = stored in; stored at; stored on; stored under; kept in; kept at; kept on; saved in; saved to; store in; keep in; be in; be at; be under
  employer one = work at; work for; employed by; employed at
  host one = hosted on; hosted at; hosted in; hosted by; host on
  host likely = deployed to; deployed on; deployed in; deploy to; served from; run in; run at
  - choice = use; run; run on; built with; built on; built in; based on; powered by; backed by; come from; go through; choose; pick; go with; settle on; decide on; adopt; standardize on; be on; handled by; done with; done in; done via
  requirement choice = require; need; depend on; rely on
  approver likely = approved by
  - one = set to; set at; pinned to; pinned at; fixed at; scheduled; planned; held; happen; occur; equal; stand at; configured to; listen on; bind to
  language one = written in; implemented in
  name one = called; named; go by; titled
  default one = default to
  manager one = report to
  spouse one = married to
  owner one = owned by; belong to; assigned to
  lead one = led by; headed by; chaired by; run by
  manager one = managed by
  maintainer likely = maintained by
  role one = work as; serve as; employed as
  lifetime one = expire; last; cached for
  retention one = kept for; retained; retain; stored for; keep for; deleted after; purged after
  price one = cost; priced; charge
  limit one = limited; capped; limit; cap
  timeout one = time; time after
  start one = start; begin; kick
  birth one = born
  death one = die
  preference choice = prefer; favor; favour; want
  like many = like; love; enjoy; adore
  !like many = hate; dislike; detest; loathe; despise
  !- choice = avoid
  car likely = drive
  school likely = study at
  target likely = point to; point at; target`;
const ACCUMULATING = new Set(
  listOf(`
    support, know, speak, have, own, include, contain, offer, provide, expose, accept, return, throw, raise, call, talk,
    connect, integrate, import, export, read, visit, play, eat, learn, follow, cover, handle, use, need, require, affect,
    block, cause, link, relate, mention, see, test, review, approve, fix, report, ask, discuss, attend, share, invite,
    tag, translate, install, trigger, interest, work, contribute, fail, break, emit, add, update, modify, edit, sell`).map(
    stemOf,
  ),
);

const BY_WORDING = new Map(
  listOf(RELATIONS).flatMap((line) => {
    const [, negation, attribute = "", holds, wordings = ""] = /^(!?)(\S+) (\w+) = (.*)/.exec(line) ?? [];
    const relation = {
      attribute: attribute.replace("-", ""),
      holds: holds as Holds,
      negated: negation === "!",
    };
    return wordings.split("; ").map((wording) => [wording.replace(/^\w+/, stemOf), relation] as const);
  }),
);

/** The relation that a verb stands for, with the preposition before its value. */
export function relationOf(verb: string, preposition: string, passive: boolean): Relation | undefined {
  const stem = stemOf(verb);
  // "Is used by" and "calls" are not the relations of "uses" and "is called".
  if (passive ? preposition === "by" : stem === "call" || stem === "name")
    return BY_WORDING.get(`${stem} ${preposition}`);
  return BY_WORDING.get(`${stem} ${preposition}`) ?? BY_WORDING.get(stem);
}

export function accumulates(verb: string): boolean {
  return ACCUMULATING.has(stemOf(verb));
}

/** Verbs whose doer is the value: "Ana leads search" names the lead of search. */
export const ROLES: Record<string, string> = {
  own: "owner",
  lead: "lead",
  head: "lead",
  chair: "lead",
  manag: "manager",
  maintain: "maintainer",
  approv: "approver",
  overse: "owner",
  coordin: "owner",
};

/** Nouns for a property of something, which has one value even when that is a plain word. */
export const PROPERTY = new RegExp(
  String.raw`\b(?:(?:favou?rite|default|preferred|primary|main|official) \w+|${anyOf(`
    (?:rate|size|memory) limit, log(?:ging)? level, time ?zone, (?:tech|team) lead, package manager, name, title, role, job,
    level, mode, status, state, colou?r, language, editor, shell, theme, format, style, strategy, policy, method, type,
    tier, plan, priority, branch, region, zone, port, version, limit, timeout, size, count, length, threshold, interval,
    lifetime, ttl, retention, price, cost, budget, deadline, date, url, address, email, phone, number, owner, lead,
    manager, provider, vendor, database, framework, runner, tool, library, engine, algorithm, channel, bucket, host,
    domain, prefix, path, folder, directory, command, location, city, country, employer, occupation, profession, diet,
    currency, licen[cs]e, model, target, convention, cadence, schedule, username, handle, nickname, major, codename`)})$`,
  "i",
);
/** Of these there can be several, even when a sentence speaks of one. */
export const ONE_OF_SEVERAL =
  /\b(?:friend|colleague|child|son|daughter|brother|sister|sibling|cousin|pet|dog|cat|hobby|customer|client|dependency|reviewer|contact|contributor|goal|skill)$/i;
/** These say too little to tell one case from the next. */
export const VAGUE =
  /^(?:(?:the|our|my) )?(?:problem|issue|bug|error|fix|cause|root cause|reason|result|answer|question|idea|todo|task|next step|lesson|tip|warning|example|see|gotcha|workaround|output|file|test|customer|note|preference|finding|observation)$/i;
/** After "is", these take any number of objects. */
export const ADDS_UP =
  /\b(?:member|fan|friends?|part|user|customer|kind|dependency|contributor|allergic|interested|good|bad|familiar|compatible|available|responsible|fluent|similar|afraid|aware|proud|expert|experienced|able|useful|visible|accessible|vulnerable|subject)$/i;
/** An adjective, by its ending or because it is a common one. */
export const DESCRIBES = new RegExp(
  `^(?:\\w+(?:y|ful|ous|ive|[ai]ble|al|ic|less|[ae]nt|ing|ish|er|ile)|\\w+-(?:\\w+(?:ed|ing|ly)|free|only|safe|heavy|ready|proof|specific)|(?:non|self|well|up|out)-.+|${anyOf(`
    a, an, very, too, slow, fast, quick, big, small, large, huge, new, old, good, bad, great, fine, nice, hard, simple,
    complex, cheap, safe, secure, clean, warm, cold, hot, full, high, low, long, short, down, up, out, live, late, sick, ill,
    wrong, right, correct, strict, stale, fresh, free, open, public, private, red, green, blue, black, white, quiet, loud,
    robust, mature, idle, dead, alive, weak, strong, young, tall, kind, smart, away, here, there, important`)})$`,
);

import { anyOf } from "../../text/patterns";
import { withEnglishDigits } from "../../text/statement/numbers";

/** When something happens, in parts that can change apart from each other. */
export type Time = { clock?: string; day?: string; frequency?: string };

export const WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)days?";
const MONTH = anyOf(`
  jan(?:uary)?, feb(?:ruary)?, march, apr(?:il)?, may, june?, july?, aug(?:ust)?, sep(?:t|tember)?, oct(?:ober)?,
  nov(?:ember)?, dec(?:ember)?, mar(?= \\d)`);
const ORDINAL = String.raw`\d{1,2}(?:st|nd|rd|th)`;
export const DATE = String.raw`(?:\d{4}-\d\d-\d\d|\d{1,2}/\d{1,2}/\d{2,4}|(?:${ORDINAL}? (?:of )?)?${MONTH}(?: ${ORDINAL}?\b| \d{1,2}\b(?!:))?(?:,? \d{4})?|\d{1,2} ${MONTH}(?: \d{4})?|q[1-4](?: \d{4})?)`;
export const CLOCK = String.raw`(?:\d{1,2}(?::\d\d)? ?[ap]\.?m|\d{1,2}:\d\d|noon|midnight|(?<=\bat )\d{1,2}(?= on |$))(?: (?:utc|gmt|[cemp][sd]?t|cest))?`;
const PERIOD = "(?:second|minute|hour|day|night|week|sprint|month|quarter|year)";
const COUNT = String.raw`(?:\d+|other|two|three|four|five|six|seven|ten|twelve|fifteen|thirty)`;

const PARTS = {
  clock: CLOCK,
  day: `${WEEKDAY}(?: (?:morning|afternoon|evening|night)s?)?|${DATE}|the ${ORDINAL}(?= of |$)`,
  frequency: `every (?:${COUNT} )?${PERIOD}s?|(?:once|twice|${COUNT} times) (?:an?|per|every) ${PERIOD}|hourly|daily|nightly|(?:bi-?)?weekly|fortnightly|monthly|quarterly|yearly|annually`,
};
const TIME = new RegExp(
  `(?<![^ ])(?:(?:at|on|in|by|for|every|each|next) ){0,2}(?:${Object.entries(PARTS)
    .map(([name, source]) => `(?<${name}>${source})`)
    .join("|")}),?(?![^ ])`,
  "gi",
);
const ADVERBS: Record<string, string> = { day: "dai", night: "dai", year: "annual" };

/** The times in a phrase, as parts and as written, and the phrase without them. */
export function timeIn(phrase: string): { time: Time; written: string; rest: string } | undefined {
  const matches = [...phrase.matchAll(TIME)];
  if (matches.length === 0) return undefined;
  const time: Time = {};
  for (const { groups: { clock, day, frequency } = {} } of matches) {
    if (clock) time.clock = joined(time.clock, clockOf(clock.toLowerCase()));
    if (day) time.day = joined(time.day, dayOf(day.toLowerCase()));
    if (frequency) time.frequency = frequencyOf(frequency.toLowerCase());
  }
  const rest = phrase.replace(TIME, " ").replace(/ +/g, " ").trim();
  return { time, written: matches.map(([words]) => words).join(" "), rest: rest.replace(/^(?:and|to)$/, "") };
}

/** The parts that both times give, and give differently. */
export function differingParts(a: Time, b: Time): (keyof Time)[] {
  return (["clock", "day", "frequency"] as const).filter((part) => {
    const [ours, theirs] = [a[part]?.split(" "), b[part]?.split(" ")];
    if (!ours || !theirs) return false;
    // "March 3" only narrows "March", as "9:00 pm" does "9:00".
    return ours.some((word) => !theirs.includes(word)) && theirs.some((word) => !ours.includes(word));
  });
}

function joined(before: string | undefined, next: string): string {
  return before ? `${before} ${next}` : next;
}

function clockOf(clock: string): string {
  const digits = clock.replace("noon", "12pm").replace("midnight", "0");
  const [, hour = "", minute = "00", half] = /(\d+)(?::(\d+))? ?([ap](?=\.?m))?/.exec(digits) ?? [];
  const implied = Number(hour) > 12 ? "p" : hour.startsWith("0") ? "a" : "";
  return `${Number(hour) % 12}:${minute} ${half ?? implied}`.trim();
}

function dayOf(day: string): string {
  const words = day.match(/q\d|[\d/-]+|(?<!\d)\b(?!the|of)[a-z]{3}/g) ?? [];
  return words.join(" ");
}

function frequencyOf(frequency: string): string {
  return withEnglishDigits(frequency)
    .replace(/^(?:bi-?weekly|fortnightly)$/, "every 2 weeks")
    .replace("other", "2")
    .replace(
      /^(?:every|once \w+) ([a-z]+)$|^(\w+)ly$/,
      (_, period, stem) => ADVERBS[period ?? stem] ?? period ?? stem,
    )
    .replace(/ (?:an?|per|every) | |s$/g, "");
}

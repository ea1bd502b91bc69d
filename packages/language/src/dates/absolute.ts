import { TZDate } from "@date-fns/tz";
import { addDays, addWeeks, format, startOfISOWeek } from "date-fns";
import type { Moment } from "./moment";

/** The text with its relative dates made absolute. Idempotent. */
export function withAbsoluteDates(text: string, said: Moment): string {
  const now = new TZDate(+said.at, said.timeZone);
  return text
    .replace(/\byesterday\b/g, () => `on ${format(addDays(now, -1), "yyyy-MM-dd")}`)
    .replace(
      /\blast week\b/g,
      () => `in the week of ${format(addWeeks(startOfISOWeek(now), -1), "yyyy-MM-dd")}`,
    );
}

import { TZDate, tzOffset } from "@date-fns/tz";
import type { Moment } from "./moment";

/** A calendar day in no time zone, counted from 1970-01-01. Clock changes cannot upset sums of these. */
export type Day = number;
export type Unit = "day" | "weekend" | "week" | "month" | "quarter" | "year";
export type Period = { unit: Unit; first: Day; last: Day };

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const MONTHS_IN = { month: 1, quarter: 3, year: 12 };

export function todayOf({ at, timeZone }: Moment): Day {
  return Math.floor((at.getTime() + tzOffset(timeZone, at) * MINUTE) / DAY);
}

export function startOf(day: Day, timeZone: string): Date {
  const { year, month, date } = fieldsOf(day);
  return new Date(new TZDate(year, month - 1, date, timeZone).getTime());
}

/** Months count from 1. A month or date past its range runs on into the next. */
export function dayOf(year: number, month: number, date = 1): Day {
  return Date.UTC(year, month - 1, date) / DAY;
}

export function fieldsOf(day: Day): { year: number; month: number; date: number } {
  const utc = new Date(day * DAY);
  return { year: utc.getUTCFullYear(), month: utc.getUTCMonth() + 1, date: utc.getUTCDate() };
}

export function isoOf(day: Day): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

/** Monday is 0. */
export function weekdayOf(day: Day): number {
  return (new Date(day * DAY).getUTCDay() + 6) % 7;
}

/** The period that holds a day, or the one some steps after it. */
export function periodOf(unit: Unit, day: Day, steps = 0): Period {
  if (unit === "day") return { unit, first: day + steps, last: day + steps };
  if (unit === "week" || unit === "weekend") {
    const monday = day - weekdayOf(day) + 7 * steps;
    return { unit, first: unit === "week" ? monday : monday + 5, last: monday + 6 };
  }
  const length = MONTHS_IN[unit];
  const { year, month } = fieldsOf(day);
  const opening = month - ((month - 1) % length) + length * steps;
  return { unit, first: dayOf(year, opening), last: dayOf(year, opening + length) - 1 };
}

/** The same day some units later. A month after January 31 is the end of February. */
export function dayAfter(day: Day, count: number, unit: Unit): Day {
  const target = periodOf(unit, day, count);
  return Math.min(target.first + day - periodOf(unit, day).first, target.last);
}

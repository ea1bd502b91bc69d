import { type Day, dayOf, fieldsOf, type Period, periodOf, type Unit, weekdayOf } from "./calendar";

/** What some words say about the calendar. */
export type Time = {
  period: Period;
  /** The words mean another period on another day: "yesterday". */
  relative?: boolean;
  /** For words that come round again ("Friday", "March 5"), the last time. `period` is then the next. */
  previous?: Period;
  /** The part of the day, as its language writes it. */
  daypart?: string;
  /** The words run from now to the period: "for the next 3 days". */
  fromNow?: boolean;
};

/** `looksBack`: the sentence is about the past. */
export type Setting = { today: Day; looksBack: boolean };

/** One way to name a time. `read` gets the groups of the pattern, with "" for those that did not match. */
export type Wording = [words: string, read: (groups: string[], setting: Setting) => Time | undefined];

export function relative(unit: Unit, today: Day, steps = 0): Time {
  return { period: periodOf(unit, today, steps), relative: true };
}

export function weekdayIn(weeks: number, weekday: number, today: Day): Time {
  return relative("day", periodOf("week", today, weeks).first, weekday);
}

export function recurringWeekday(weekday: number, today: Day): Required<Pick<Time, "period" | "previous">> {
  const ahead = (weekday - weekdayOf(today) + 7) % 7;
  return { period: periodOf("day", today, ahead || 7), previous: periodOf("day", today, ahead - 7) };
}

/** "The 30th" of this month, or of the next once it has passed. */
export function recurringDate(date: number, today: Day): Time | undefined {
  const steps = date < fieldsOf(today).date ? 1 : 0;
  const within = (months: number): Period =>
    periodOf("day", periodOf("month", today, months).first, date - 1);
  return date >= 1 && date <= 31 ? { period: within(steps), previous: within(steps - 1) } : undefined;
}

/** The period that opens on a date. Without a year it comes round again. */
export function dated(unit: Unit, year: number, month: number, date: number, today: Day): Time | undefined {
  if (month < 1 || month > 12) return undefined;
  const within = (someYear: number): Period => periodOf(unit, dayOf(someYear, month, date));
  const thisYear = year || fieldsOf(today).year;
  if (fieldsOf(dayOf(thisYear, month, date)).date !== date) return undefined;
  if (year) return { period: within(year) };
  const period = within(thisYear);
  return {
    period: period.last < today ? within(thisYear + 1) : period,
    previous: period.first > today ? within(thisYear - 1) : period,
  };
}

/** "The end of the month" and "in 3 days" may be said of any month or any day. */
export function unanchored(period: Period): Time {
  return { period, previous: period };
}

export function asRelative(time: Time | undefined): Time | undefined {
  return time && { period: time.period, relative: true };
}

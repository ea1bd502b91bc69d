export const DAY_MS = 86_400_000;

export function addDays(date: Date, days: number): Date {
  return new Date(date.getTime() + days * DAY_MS);
}

export function isoDay(date: Date): string {
  return date.toISOString().slice(0, 10);
}

export function earliest(first: Date, second: Date): Date {
  return first < second ? first : second;
}

export function latest(first: Date, second: Date): Date {
  return first > second ? first : second;
}

export function utcOffsetMinutes(timeZone: string, at: Date): number {
  const name = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" }).format(at);
  const [, sign = "+", hours = "0", minutes = "0"] = /GMT([+-])(\d+):(\d+)/.exec(name) ?? [];
  return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
}

/** When a day, as YYYY-MM-DD, begins there. The offset at that moment need not be the one at midnight UTC. */
export function midnightOf(day: string, timeZone: string): Date {
  const byOffsetAt = (at: Date): Date => new Date(Date.parse(day) - utcOffsetMinutes(timeZone, at) * 60_000);
  return byOffsetAt(byOffsetAt(new Date(day)));
}

export function startOfDay(at: Date, timeZone: string): Date {
  return midnightOf(isoDay(new Date(at.getTime() + utcOffsetMinutes(timeZone, at) * 60_000)), timeZone);
}

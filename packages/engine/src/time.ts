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

export function startOfDay(at: Date, timeZone: string): Date {
  const offsetMs = utcOffsetMinutes(timeZone, at) * 60_000;
  return new Date(Math.floor((at.getTime() + offsetMs) / DAY_MS) * DAY_MS - offsetMs);
}

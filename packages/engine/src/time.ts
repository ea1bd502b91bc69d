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

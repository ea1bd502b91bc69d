import { addDays, DAY_MS } from "../time";

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;

/** The most working days that always fit into 90 days, with room for the set-up before them. */
export const FIRST_DAY = 62;

const OFFICE_HOURS = 7;
const TODAY_HOURS = 3;

/** A number from 0 up to 1. */
export type Random = () => number;

/** The Park-Miller generator: the same story every time. */
export function seededRandom(seed: number): Random {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}

/** A moment in a working day that starts at `opensAt` o'clock UTC. Today is the last few hours, whatever they are. */
export function momentIn(day: number, opensAt: number, now: Date, share: number): number {
  if (day === 0) return now.getTime() - 30 * MINUTE_MS - (1 - share) * TODAY_HOURS * HOUR_MS;
  let midnight = new Date(Math.floor(now.getTime() / DAY_MS) * DAY_MS);
  for (let left = day; left > 0; ) {
    midnight = addDays(midnight, -1);
    if (midnight.getUTCDay() % 6 !== 0) left -= 1;
  }
  return midnight.getTime() + (opensAt + share * OFFICE_HOURS) * HOUR_MS;
}

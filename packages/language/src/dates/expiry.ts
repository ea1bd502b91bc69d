import { TZDate } from "@date-fns/tz";
import { addWeeks, startOfISOWeek } from "date-fns";
import type { Moment } from "./moment";

/** When a time-bound statement stops holding. */
export function expiryIn(text: string, said: Moment): Date | undefined {
  const match = /\b(?:away|on call) (this|next) week|([这下])周/i.exec(text);
  if (!match) return undefined;
  const weeks = /next|下/i.test(match[0]) ? 2 : 1;
  return new Date(+addWeeks(startOfISOWeek(new TZDate(+said.at, said.timeZone)), weeks));
}

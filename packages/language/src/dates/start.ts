import { TZDate } from "@date-fns/tz";
import type { Moment } from "./moment";

/** The past time at which the text says that its state began. */
export function startIn(text: string, said: Moment): Date | undefined {
  const match = /\b(?:since|as of) (\d{4})-(\d\d)-(\d\d)/i.exec(text);
  if (!match) return undefined;
  const start = new Date(
    +new TZDate(Number(match[1]), Number(match[2]) - 1, Number(match[3]), said.timeZone),
  );
  return start < said.at ? start : undefined;
}

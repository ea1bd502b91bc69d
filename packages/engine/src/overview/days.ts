import { Prisma } from "@memwarden/db";
import { z } from "zod";
import { timeZone } from "../fields";
import { addDays, isoDay, midnightOf } from "../time";

export const dayFields = {
  day: z.iso
    .date()
    .refine((day) => day >= "1970" && day < "3000", "Expected a day such as 2026-03-01")
    .optional(),
  timeZone: timeZone.default("UTC"),
};

/** The rows of one of the reader's days. */
export function createdOn({ day, timeZone }: { day?: string; timeZone: string }): Prisma.Sql | undefined {
  if (!day) return undefined;
  const next = isoDay(addDays(new Date(day), 1));
  return Prisma.sql`"createdAt" >= ${midnightOf(day, timeZone)} AND "createdAt" < ${midnightOf(next, timeZone)}`;
}

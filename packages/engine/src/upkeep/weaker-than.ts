import type { Prisma } from "@memwarden/db";
import { reachableStores } from "../access/reachable-stores";
import type { AnyContext } from "../context";
import { liveStrengths } from "../decay/strength-sql";
import type { Stretch } from "./stretches";

/** Counted from its arrival too, so that an import of old facts gets its chance. */
export const UNUSED_DAYS = 30;

/** The fading memories of one stretch, the most used first. */
export async function weakerThan(
  context: AnyContext,
  strength: number,
  { stretch, where, limit }: { stretch: Stretch; where: Prisma.Sql; limit: number },
): Promise<{ id: string; useCount: number }[]> {
  const storeIds = (await reachableStores(context)).map((store) => store.id);
  return context.db.$queryRaw`
    SELECT id, "useCount" FROM ${liveStrengths({ storeIds, now: context.now() })} AS live
    WHERE id > ${stretch.after} AND id <= ${stretch.last} AND strength < ${strength} AND fades AND layer = 'long_term' AND ${where}
    ORDER BY "useCount" DESC LIMIT ${limit}`;
}

import { z } from "zod";
import { requirePerson } from "../access/permissions";
import type { Context, PersonContext } from "../context";
import { id } from "../fields";
import { recheckIndexes } from "../files/index-finding";
import { fixedPageFields, type Page, pageWindow } from "../paging";
import { type FindingView, loadFindingViews, openFindings } from "./finding-view";
import { FINDING_TYPES } from "./types";

/** How many of a matter's findings the list shows. The rest are on its own screen. */
const SHOWN = 3;

export const browseFindingsInput = z.object({
  ...fixedPageFields,
  type: z.string().optional(),
  storeId: id.optional(),
});
export const inspectMatterInput = z.object({ ...fixedPageFields, matter: id });

/** The findings that have one cause. */
export interface Matter {
  matter: string;
  count: number;
  findings: FindingView[];
}

/** The worst first, and among equals those that touch the most memories. */
export async function browseFindings(
  context: Context,
  { type, storeId, ...page }: z.infer<typeof browseFindingsInput>,
): Promise<Page<Matter> & { types: Record<string, number> }> {
  requirePerson(context, "read");
  await recheckIndexes(context);
  const where = { AND: [openFindings(context), { memory: { storeId } }] };
  const all = await context.db.finding.groupBy({
    by: ["matter", "type"],
    where,
    _count: true,
    orderBy: [{ _max: { severity: "desc" } }, { _count: { id: "desc" } }, { _max: { id: "desc" } }],
  });
  const chosen = all.filter((one) => !type || one.type === type);
  const { skip, take } = pageWindow(page);
  const matters = chosen.slice(skip, skip + take);
  const members = await context.db.finding.findMany({
    where: { ...where, matter: { in: matters.map(({ matter }) => matter) } },
    select: { id: true, matter: true },
    orderBy: { id: "asc" },
  });
  const shown = matters.flatMap(({ matter }) =>
    members.filter((one) => one.matter === matter).slice(0, SHOWN),
  );
  const views = await loadFindingViews(context, { where: { id: { in: shown.map(({ id }) => id) } } });
  const items = matters.map(({ matter, _count: count }) => ({
    matter,
    count,
    findings: views.filter((view) => view.matter === matter),
  }));
  const types = Object.keys(FINDING_TYPES).map((name) => [
    name,
    all.filter((one) => one.type === name).length,
  ]);
  return { items, total: chosen.length, types: Object.fromEntries(types) };
}

export async function inspectMatter(
  context: Context,
  { matter, ...page }: z.infer<typeof inspectMatterInput>,
): Promise<Page<FindingView>> {
  requirePerson(context, "read");
  const where = { ...openFindings(context), matter };
  return {
    items: await loadFindingViews(context, { where, ...pageWindow(page) }),
    total: await context.db.finding.count({ where }),
  };
}

export async function countMatters(context: PersonContext): Promise<number> {
  return (await context.db.finding.groupBy({ by: "matter", where: openFindings(context) })).length;
}

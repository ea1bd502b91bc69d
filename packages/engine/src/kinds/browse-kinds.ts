import type { Kind } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import type { Context } from "../context";
import { pageOfRows } from "../page-of-rows";
import { type Page, tableFields } from "../paging";
import { LAYERS, TABLES } from "../vocabulary";
import { kindsOf } from "./kinds";

export const browseKindsInput = z.object({ ...tableFields(TABLES.kinds), layer: z.enum(LAYERS).optional() });

export async function browseKinds(
  context: Context,
  { layer, ...input }: z.infer<typeof browseKindsInput>,
): Promise<Page<Kind & { id: string }>> {
  requirePerson(context, "read");
  const kinds = (await kindsOf(context)).filter((kind) => !layer || kind.layer === layer);
  return pageOfRows(
    kinds.map((kind) => ({ ...kind, id: kind.name })),
    {
      places: (kind) => ({ ...kind, layer: LAYERS.indexOf(kind.layer) }),
      searched: ({ name, staleWhen }) => [name, staleWhen],
    },
    input,
  );
}

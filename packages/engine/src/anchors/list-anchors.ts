import { z } from "zod";
import type { Context } from "../context";
import { scopeFields } from "../fields";
import type { Slice } from "../paging";
import { loadAnchored } from "./load-anchored";

export const listAnchorsInput = z.object({ project: scopeFields.project.unwrap() });

export const anchorName = z.object({
  type: z.enum(["file", "symbol", "script", "dependency"]),
  name: z.string(),
});

export const anchorSchema = z.object({
  id: z.string(),
  ...anchorName.shape,
  given: z.boolean().describe("False when it was only found in a text, or its memory names no project"),
  commit: z.string().nullable(),
  since: z.date().describe("When the memory was written"),
});

/** What a check has to look at. It serves no memory: only names, with the baseline of each. */
export async function listAnchors(
  context: Context,
  { project }: z.infer<typeof listAnchorsInput>,
): Promise<Slice<z.infer<typeof anchorSchema>>> {
  const anchors = (await loadAnchored(context, project))
    .flatMap((memory) => memory.anchors)
    .map(({ ofProject, ...anchor }) => ({ ...anchor, given: anchor.given && ofProject }));
  return { items: [...new Map(anchors.map((anchor) => [anchor.id, anchor])).values()], nextCursor: null };
}

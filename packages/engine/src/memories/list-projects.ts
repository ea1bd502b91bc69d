import { requirePerson } from "../access/permissions";
import { visibleMemories } from "../access/visibility";
import type { Context } from "../context";

const MAX_PROJECTS = 200;

/** The projects that the person's visible memories name, so that nobody has to type one from memory. */
export async function listProjects(context: Context): Promise<string[]> {
  requirePerson(context, "read");
  const groups = await context.db.memory.groupBy({
    by: "project",
    where: { ...visibleMemories(context.actor), project: { not: null } },
    orderBy: { project: "asc" },
    take: MAX_PROJECTS,
  });
  return groups.flatMap((group) => group.project ?? []);
}

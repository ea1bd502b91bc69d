import type { Context } from "../context";
import { EngineError } from "../errors";
import { type Permission, requirePerson } from "./permissions";

/** For what concerns the whole server. Anybody may lead a demo, so that does not count. */
export async function requireOperator(context: Context, permission: Permission): Promise<void> {
  requirePerson(context, permission);
  if ((await context.db.team.count({ where: { id: context.actor.teamId, isDemo: false } })) === 0)
    throw new EngineError("FORBIDDEN", "A demo cannot do this. Ask a lead of a real team.");
}

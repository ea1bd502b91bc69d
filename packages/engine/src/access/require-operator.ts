import type { Context } from "../context";
import { EngineError } from "../errors";
import { may, type Permission, requirePerson } from "./permissions";

/** For what concerns the whole server. Anybody may lead a demo, so that does not count. */
export async function requireOperator(context: Context, permission: Permission): Promise<void> {
  requirePerson(context, permission);
  if (!(await isInRealTeam(context)))
    throw new EngineError("FORBIDDEN", "A demo cannot do this. Ask a lead of a real team.");
}

/** Whether the caller may be told about the server itself, such as its hosts and folders. */
export async function isOperator(context: Context): Promise<boolean> {
  return may(context.actor, "investigate") && isInRealTeam(context);
}

async function isInRealTeam({ db, actor }: Context): Promise<boolean> {
  return (await db.team.count({ where: { id: actor.teamId, isDemo: false } })) > 0;
}

import { requirePerson } from "../access/permissions";
import type { Context } from "../context";
import type { ById } from "../fields";
import { findVisibleSession, type SessionView } from "./session-view";

export async function getSession(context: Context, { id }: ById): Promise<SessionView> {
  requirePerson(context, "read");
  return findVisibleSession(context, id);
}

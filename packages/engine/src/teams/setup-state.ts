import type { System } from "../context";

/** `unclaimed`: a token created the team, and nobody has a password yet. */
export type SetupState = "empty" | "unclaimed" | "ready";

export async function setupState({ db }: System): Promise<SetupState> {
  if (await db.account.findFirst({ select: { id: true } })) return "ready";
  return (await db.user.findFirst({ select: { id: true } })) ? "unclaimed" : "empty";
}

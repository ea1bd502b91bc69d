import { loadWorkspace, type SetupState, setupState, signedInActor, type Workspace } from "@memwarden/engine";
import { noteCaller } from "./identify";
import type { Services } from "./services/services";

export type Visitor =
  { workspace: Workspace } | { workspace?: undefined; setup: SetupState; isSignedIn: boolean };

/** Who is asking for a page, which decides between the dashboard, signing in and setting up. */
export async function visitorOf(
  { auth, system }: Services,
  headers: Headers,
  preferredTeamId?: string,
): Promise<Visitor> {
  const userId = await auth.signedInUserId(headers);
  const actor =
    userId &&
    ((await signedInActor(system, userId, preferredTeamId)) ?? (await signedInActor(system, userId)));
  if (actor)
    return { workspace: await loadWorkspace({ ...system, actor: noteCaller(actor), trigger: "dashboard" }) };
  return { setup: await setupState(system), isSignedIn: userId !== undefined };
}

import { loadWorkspace, type SetupState, setupState, signedInActor, type Workspace } from "@memwarden/engine";
import { noteCaller } from "./identify";
import type { Services } from "./services/services";
import { tokenNeeded } from "./sign-in/setup-token";

export type Visitor = { workspace: Workspace } | Stranger;

interface Stranger {
  workspace?: undefined;
  setup: SetupState;
  setupToken: ReturnType<typeof tokenNeeded>;
  isSignedIn: boolean;
  /** The name of the sign-in provider, if one is set. */
  provider: string | undefined;
}

/** Who is asking for a page, which decides between the dashboard, signing in and setting up. */
export async function visitorOf(
  { auth, oidc, site, system }: Services,
  headers: Headers,
  preferredTeamId?: string,
): Promise<Visitor> {
  const userId = await auth.signedInUserId(headers);
  const actor =
    userId &&
    ((await signedInActor(system, userId, preferredTeamId)) ?? (await signedInActor(system, userId)));
  if (actor)
    return { workspace: await loadWorkspace({ ...system, actor: noteCaller(actor), trigger: "dashboard" }) };
  const setup = await setupState(system);
  return {
    setup,
    setupToken: tokenNeeded(site, setup, headers),
    isSignedIn: userId !== undefined,
    provider: oidc?.name,
  };
}

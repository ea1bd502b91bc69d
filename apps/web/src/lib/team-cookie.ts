import { loadPage } from "./page-load";
import { remember } from "./remember";

/** The team that the next page load opens. An open tab keeps the team that it was loaded with. */
export const TEAM_COOKIE = "memwarden-team";

export function openTeam(teamId: string): void {
  remember(TEAM_COOKIE, teamId);
  loadPage("/");
}

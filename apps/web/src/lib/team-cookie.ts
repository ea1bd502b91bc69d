import { loadPage } from "./page-load";

/** The team that the next page load opens. An open tab keeps the team that it was loaded with. */
export const TEAM_COOKIE = "memwarden-team";

export function openTeam(teamId: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a server on a LAN may lack
  document.cookie = `${TEAM_COOKIE}=${teamId}; path=/; max-age=31536000; samesite=lax`;
  loadPage("/");
}

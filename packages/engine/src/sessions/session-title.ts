import type { Session } from "@memwarden/db";
import { clipToTokens } from "@memwarden/language/text/tokens";
import { openingOf } from "../distill/wording/summary";
import { stateOf } from "./state";

const TITLE_TOKENS = 40;

/** What a person knows a session by. Its name comes last, since most tools make that a UUID. */
export function sessionTitle(session: Pick<Session, "state" | "summary" | "name">): string {
  return (
    stateOf(session).goal || clipToTokens(openingOf(session.summary ?? ""), TITLE_TOKENS) || session.name
  );
}

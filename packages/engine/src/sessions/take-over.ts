import { tellingTermsOf } from "@memwarden/language/text/generic-terms";
import { termsOf } from "@memwarden/language/text/terms";
import type { Context } from "../context";
import { continuesTask } from "../distill/wording/progress";
import type { OpenSession } from "./open-session";
import { type Progress, resumableWork } from "./resumable-work";
import { stateOf } from "./state";

/**
 * A new session that carries on earlier work starts from that work's state, summary and log.
 * `opening` is how it begins: a first prompt, or a goal. With none, it carries on what the brief would resume.
 */
export async function takeOverEarlierWork(
  context: Context,
  session: OpenSession,
  opening: string | undefined,
): Promise<OpenSession> {
  if (session.summary || stateOf(session).goal || session.resumedFromId) return session;
  // Work that is about nobody in particular does not become one customer's.
  const work = (await resumableWork(context, session, session.id)).filter(
    (one) => one.session.subject === session.subject,
  );
  const earlier = opening === undefined ? work[0] : continuedBy(opening, work);
  if (!earlier) return session;

  const { id: resumedFromId, summary, logged } = earlier.session;
  return context.db.session.update({
    where: { id: session.id },
    data: {
      state: { ...earlier.state, ...stateOf(session) },
      summary,
      rewrittenSummary: summary,
      logged,
      resumedFromId,
    },
  });
}

/** "Back to the export" names its task. A bare "continue" means the first. */
function continuedBy(opening: string, work: Progress[]): Progress | undefined {
  const named = tellingTermsOf(termsOf(opening.slice(0, 2_000)));
  const overlap = ({ state }: Progress): number =>
    termsOf(state.goal ?? "").filter((term) => named.includes(term)).length;
  return work
    .toSorted((first, second) => overlap(second) - overlap(first))
    .find(({ state }) => opening === state.goal || continuesTask(opening, state));
}

import { listAnchors } from "../anchors/list-anchors";
import { checkInput, reportCheck } from "../anchors/report-check";
import { asCaretaker } from "../context";
import { DREAM, runDream } from "../dreams/run-dream";
import { HOUR_MS, momentIn } from "./calendar";
import type { Deletion } from "./script";
import type { Moment, Stage } from "./stage";

/** What `memwarden check` reports from CI, after a merge that deleted a file. */
export function checkMoment({ day, seat, project, path, commit }: Deletion, today: Date): Moment {
  const happen = async (stage: Stage): Promise<unknown> => {
    const context = await stage.as(seat, "check");
    const { items } = await listAnchors(context, { project });
    const verdicts = items
      .filter(({ name }) => name === path)
      .map(({ id }) => ({ id, verdict: "deleted", commit }));
    return reportCheck(
      context,
      checkInput.parse({ project, commit, defaultBranch: true, verdicts, removed: [] }),
    );
  };
  return { at: momentIn(day, seat.opensAt, today, 1), happen };
}

/** The nightly dream before today's work. A demo team has no scheduled jobs to run it. */
export function dreamMoment(today: Date): Moment {
  return {
    at: momentIn(0, 0, today, 0) - HOUR_MS,
    happen: ({ lead }) => runDream(asCaretaker(lead, lead.actor.teamId, DREAM), { isNightly: true }),
  };
}

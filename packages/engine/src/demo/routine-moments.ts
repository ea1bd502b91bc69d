import { brief, briefInput } from "../brief/brief";
import { recall } from "../recall/recall";
import { recallInput } from "../recall/request";
import { FIRST_DAY, momentIn, type Random } from "./calendar";
import type { Errand, Routine } from "./script";
import type { Moment, Stage } from "./stage";

const BRIEF_SHARE = 0.12;

/** The everyday reads between sessions. They grow as the team comes to rely on its memory. */
export function routineMoments(routines: Routine[], today: Date, random: Random): Moment[] {
  const all = routines.flatMap((routine) => routine.errands.map((errand) => ({ routine, errand })));
  const moments: Moment[] = [];
  const add = (day: number, routine: Routine, errand: Errand, asBrief: boolean): void => {
    const at = momentIn(day, routine.seat.opensAt, today, random());
    moments.push({ at, happen: (stage) => read(stage, routine, errand, asBrief) });
  };

  for (const { routine, errand } of all) add(errand[0], routine, errand, false);
  for (let day = FIRST_DAY; day >= 0; day -= 1) {
    const known = all.filter(({ errand }) => errand[0] > day);
    const repeats = Math.round((1.5 + 3.5 * (1 - day / FIRST_DAY)) * (0.5 + random()));
    for (let count = 0; count < repeats; count += 1) {
      const [picked] = known.splice(Math.floor(random() * known.length), 1);
      if (picked) add(day, picked.routine, picked.errand, random() < BRIEF_SHARE);
    }
  }
  return moments;
}

async function read(
  stage: Stage,
  { seat, project }: Routine,
  [, query, context]: Errand,
  asBrief: boolean,
): Promise<unknown> {
  if (asBrief)
    return brief(await stage.as(seat, "session_start"), briefInput.parse({ task: query, project }));
  return recall(
    await stage.as(seat, "user_message"),
    recallInput.parse({ query, context, project, limit: 5 }),
  );
}

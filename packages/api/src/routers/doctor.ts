import { type Context, requireOperator } from "@memwarden/engine";
import { z } from "zod";
import { checkedSchema, type Patient } from "../doctor/check";
import { examine, repair } from "../doctor/examine";
import { route } from "../rest/route";
import type { Services } from "../services/services";
import { procedure, router } from "../trpc";

async function patientFor(
  { engine, services }: { engine: Context; services: Services },
  permission: "investigate" | "repair",
): Promise<Patient> {
  await requireOperator(engine, permission);
  return { settings: services.settings, system: engine, teamIds: [engine.actor.teamId] };
}

export const doctorRouter = router({
  examine: procedure
    .meta(
      route(
        "GET",
        "/doctor",
        "Check the database, the secret, the models, the team's indexes, the disk and the last backup",
        "Leads. `memwarden doctor` calls it.",
      ),
    )
    .output(z.object({ checks: z.array(checkedSchema) }))
    .query(async ({ ctx }) => ({ checks: await examine(await patientFor(ctx, "investigate")) })),
  repair: procedure
    .meta(route("POST", "/doctor/repairs", "Make the team's indexes agree with its memories", "Leads."))
    .output(z.object({ reindexed: z.number() }))
    .mutation(async ({ ctx }) => repair(await patientFor(ctx, "repair"))),
});

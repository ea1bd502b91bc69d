import {
  browseDescendants,
  browseDescendantsInput,
  browseInvestigations,
  browseInvestigationsInput,
  browseReaders,
  browseReadersInput,
  byId,
  chooseCause,
  chooseCauseInput,
  exportInvestigation,
  exposure,
  exposureInput,
  exposureSchema,
  inspectInvestigation,
  listPins,
  pinInput,
  pinQuery,
  prove,
  proveInput,
  removePin,
  rerunPins,
  startInvestigation,
  startInvestigationInput,
} from "@memwarden/engine";
import { route } from "../rest/route";
import { procedure, router } from "../trpc";

export const investigationsRouter = router({
  exposure: procedure
    .meta(
      route(
        "GET",
        "/memories/{id}/exposure",
        "List who received a memory, and what was derived from it",
        "Leads.",
      ),
    )
    .input(exposureInput)
    .output(exposureSchema)
    .query(({ ctx, input }) => exposure(ctx.engine, input)),
  start: procedure
    .input(startInvestigationInput)
    .mutation(({ ctx, input }) => startInvestigation(ctx.engine, input)),
  browse: procedure
    .input(browseInvestigationsInput)
    .query(({ ctx, input }) => browseInvestigations(ctx.engine, input)),
  inspect: procedure.input(byId).query(({ ctx, input }) => inspectInvestigation(ctx.engine, input)),
  choose: procedure.input(chooseCauseInput).mutation(({ ctx, input }) => chooseCause(ctx.engine, input)),
  prove: procedure.input(proveInput).query(({ ctx, input }) => prove(ctx.engine, input)),
  export: procedure.input(byId).query(({ ctx, input }) => exportInvestigation(ctx.engine, input)),
  readers: procedure.input(browseReadersInput).query(({ ctx, input }) => browseReaders(ctx.engine, input)),
  descendants: procedure
    .input(browseDescendantsInput)
    .query(({ ctx, input }) => browseDescendants(ctx.engine, input)),
});

export const pinsRouter = router({
  list: procedure.query(({ ctx }) => listPins(ctx.engine)),
  create: procedure.input(pinInput).mutation(({ ctx, input }) => pinQuery(ctx.engine, input)),
  remove: procedure.input(byId).mutation(({ ctx, input }) => removePin(ctx.engine, input)),
  rerun: procedure.mutation(({ ctx }) => rerunPins(ctx.engine)),
});

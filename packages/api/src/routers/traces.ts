import { browseTraces, browseTracesInput, byId, getTrace, traceSchema } from "@memwarden/engine";
import { route } from "../rest/route";
import { procedure, router } from "../trpc";

export const tracesRouter = router({
  get: procedure
    .meta(route("GET", "/traces/{id}", "Read what a recall served, and why", "People."))
    .input(byId)
    .output(traceSchema)
    .query(({ ctx, input }) => getTrace(ctx.engine, input)),
  browse: procedure.input(browseTracesInput).query(({ ctx, input }) => browseTraces(ctx.engine, input)),
});

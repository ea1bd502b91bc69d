import {
  browseTraces,
  browseTracesInput,
  byId,
  getTrace,
  replaySchema,
  replayTrace,
  traceSchema,
  whyNot,
  whyNotInput,
} from "@memwarden/engine";
import { route } from "../rest/route";
import { procedure, router } from "../trpc";

export const tracesRouter = router({
  get: procedure
    .meta(route("GET", "/traces/{id}", "Read what a recall served, and why", "People."))
    .input(byId)
    .output(traceSchema)
    .query(({ ctx, input }) => getTrace(ctx.engine, input)),
  replay: procedure
    .meta(
      route(
        "POST",
        "/traces/{id}/replay",
        "Ask a read again, and compare",
        "People. It leaves no trace, and renews nothing.",
      ),
    )
    .input(byId)
    .output(replaySchema)
    .mutation(({ ctx, input }) => replayTrace(ctx.engine, input)),
  whyNot: procedure.input(whyNotInput).query(({ ctx, input }) => whyNot(ctx.engine, input)),
  browse: procedure.input(browseTracesInput).query(({ ctx, input }) => browseTraces(ctx.engine, input)),
});

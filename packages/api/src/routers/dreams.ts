import {
  browseDreams,
  browseDreamsInput,
  byId,
  dream,
  dreamInput,
  dreamInstructionsInput,
  dreamSchema,
  inspectDream,
  inspectDreamInput,
  setDreamInstructions,
  undoDream,
  undoResult,
} from "@memwarden/engine";
import { route } from "../rest/route";
import { procedure, retriableProcedure, router } from "../trpc";

export const dreamsRouter = router({
  // Not retriable: that would run it in one transaction, and every recall would wait for its end.
  run: procedure
    .meta(
      route(
        "POST",
        "/dreams",
        "Run a dream now",
        "Leads. It answers when done, or with 409 while another is running.",
      ),
    )
    .input(dreamInput)
    .output(dreamSchema)
    .mutation(({ ctx, input }) => dream(ctx.engine, input)),
  undo: retriableProcedure
    .meta(route("POST", "/dreams/{id}/undo", "Undo a dream, whole", "Leads."))
    .input(byId)
    .output(undoResult)
    .mutation(({ ctx, input }) => undoDream(ctx.engine, input)),
  browse: procedure.input(browseDreamsInput).query(({ ctx, input }) => browseDreams(ctx.engine, input)),
  inspect: procedure.input(inspectDreamInput).query(({ ctx, input }) => inspectDream(ctx.engine, input)),
  setInstructions: procedure
    .input(dreamInstructionsInput)
    .mutation(({ ctx, input }) => setDreamInstructions(ctx.engine, input)),
});

import {
  anchorSchema,
  checkInput,
  checkResult,
  listAnchors,
  listAnchorsInput,
  reportCheck,
  retentionInput,
  setRetention,
  upkeepStatus,
} from "@memwarden/engine";
import { route, sliceSchema } from "../rest/route";
import { procedure, retriableProcedure, router } from "../trpc";

export const upkeepRouter = router({
  anchors: procedure
    .meta(
      route(
        "GET",
        "/anchors",
        "List the files, symbols and scripts that a project's memories rest on",
        "Agents and people.",
      ),
    )
    .input(listAnchorsInput)
    .output(sliceSchema(anchorSchema))
    .query(({ ctx, input }) => listAnchors(ctx.engine, input)),
  check: retriableProcedure
    .meta(
      route(
        "POST",
        "/checks",
        "Say what became of the anchors in a repository",
        "Agents and people. `memwarden check` calls it.",
      ),
    )
    .input(checkInput)
    .output(checkResult)
    .mutation(({ ctx, input }) => reportCheck(ctx.engine, input)),
  status: procedure.query(({ ctx }) => upkeepStatus(ctx.engine)),
  setRetention: procedure.input(retentionInput).mutation(({ ctx, input }) => setRetention(ctx.engine, input)),
});

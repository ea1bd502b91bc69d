import {
  brief,
  briefInput,
  briefResult,
  previewBrief,
  previewBriefInput,
  previewRecall,
  previewRecallInput,
  recall,
  recallInput,
  recallResult,
} from "@memwarden/engine";
import { route } from "../rest/route";
import { procedure, router } from "../trpc";

export const recallRouter = router({
  search: procedure
    .meta(route("POST", "/recall", "Recall what is relevant to a query", "Agents."))
    .input(recallInput)
    .output(recallResult)
    .mutation(({ ctx, input }) => recall(ctx.engine, input)),
  brief: procedure
    .meta(
      route(
        "POST",
        "/brief",
        "Get the brief that starts a session",
        "Agents. The profile, the rules, state to resume, an index, and the top memories for the task.",
      ),
    )
    .input(briefInput)
    .output(briefResult)
    .mutation(({ ctx, input }) => brief(ctx.engine, input)),
  preview: procedure.input(previewRecallInput).mutation(({ ctx, input }) => previewRecall(ctx.engine, input)),
  previewBrief: procedure.input(previewBriefInput).query(({ ctx, input }) => previewBrief(ctx.engine, input)),
});

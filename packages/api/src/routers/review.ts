import {
  byId,
  decide,
  decideInput,
  editInQueue,
  editMemoryInput,
  inspectProposalInput,
  proposalImpact,
  queueInput,
  reviewQueue,
  spotChecks,
  spotChecksInput,
  trackRecord,
  undoChangeset,
} from "@memwarden/engine";
import { procedure, router } from "../trpc";

export const reviewRouter = router({
  queue: procedure.input(queueInput).query(({ ctx, input }) => reviewQueue(ctx.engine, input)),
  impact: procedure.input(inspectProposalInput).query(({ ctx, input }) => proposalImpact(ctx.engine, input)),
  decide: procedure.input(decideInput).mutation(({ ctx, input }) => decide(ctx.engine, input)),
  edit: procedure.input(editMemoryInput).mutation(({ ctx, input }) => editInQueue(ctx.engine, input)),
  undo: procedure.input(byId).mutation(({ ctx, input }) => undoChangeset(ctx.engine, input)),
  spotChecks: procedure.input(spotChecksInput).query(({ ctx, input }) => spotChecks(ctx.engine, input)),
  trackRecord: procedure.input(byId).query(({ ctx, input }) => trackRecord(ctx.engine, input)),
});

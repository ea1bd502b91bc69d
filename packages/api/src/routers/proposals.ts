import {
  approveInput,
  approveProposal,
  browseProposals,
  browseProposalsInput,
  decisionInput,
  decisionResult,
  inspectProposal,
  inspectProposalInput,
  listProposals,
  listProposalsInput,
  proposalSchema,
  rejectProposal,
} from "@memwarden/engine";
import { route, sliceSchema } from "../rest/route";
import { procedure, retriableProcedure, router } from "../trpc";

export const proposalsRouter = router({
  list: procedure
    .meta(route("GET", "/proposals", "List pending proposals", "People."))
    .input(listProposalsInput)
    .output(sliceSchema(proposalSchema))
    .query(({ ctx, input }) => listProposals(ctx.engine, input)),
  approve: retriableProcedure
    .meta(
      route(
        "POST",
        "/proposals/{id}/approve",
        "Approve a proposal",
        "A lead or the store's reviewer. 409 when it is already decided, or what it would replace has changed.",
      ),
    )
    .input(approveInput)
    .output(decisionResult)
    .mutation(({ ctx, input }) => approveProposal(ctx.engine, input)),
  reject: retriableProcedure
    .meta(
      route(
        "POST",
        "/proposals/{id}/reject",
        "Reject a proposal",
        "A lead or the store's reviewer. 409 when it is already decided.",
      ),
    )
    .input(decisionInput)
    .output(decisionResult)
    .mutation(({ ctx, input }) => rejectProposal(ctx.engine, input)),
  browse: procedure.input(browseProposalsInput).query(({ ctx, input }) => browseProposals(ctx.engine, input)),
  inspect: procedure
    .input(inspectProposalInput)
    .query(({ ctx, input }) => inspectProposal(ctx.engine, input)),
});

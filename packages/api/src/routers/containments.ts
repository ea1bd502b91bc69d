import {
  browseContainments,
  browseContainmentsInput,
  byId,
  contain,
  containInput,
  containmentSchema,
  previewContainment,
  quarantineMemory,
  revertMemory,
  undoChangeset,
  undoResult,
  withdrawInput,
} from "@memwarden/engine";
import { route } from "../rest/route";
import { procedure, retriableProcedure, router } from "../trpc";

export const containmentsRouter = router({
  quarantine: retriableProcedure
    .meta(
      route(
        "POST",
        "/memories/{id}/quarantine",
        "Withdraw a memory as wrong",
        "Leads. What it replaced stays replaced.",
      ),
    )
    .input(withdrawInput)
    .output(containmentSchema)
    .mutation(({ ctx, input }) => quarantineMemory(ctx.engine, input)),
  revert: retriableProcedure
    .meta(
      route(
        "POST",
        "/memories/{id}/revert",
        "Withdraw a memory as wrong, and restore what it replaced",
        "Leads.",
      ),
    )
    .input(withdrawInput)
    .output(containmentSchema)
    .mutation(({ ctx, input }) => revertMemory(ctx.engine, input)),
  undo: retriableProcedure
    .meta(
      route(
        "POST",
        "/containments/{id}/undo",
        "Undo a quarantine, a revert or another containment",
        "Leads.",
      ),
    )
    .input(byId)
    .output(undoResult)
    .mutation(({ ctx, input }) => undoChangeset(ctx.engine, input)),
  // It changes nothing, but a correction or a list of descendants would not fit in a URL.
  preview: procedure.input(containInput).mutation(({ ctx, input }) => previewContainment(ctx.engine, input)),
  carryOut: procedure.input(containInput).mutation(({ ctx, input }) => contain(ctx.engine, input)),
  browse: procedure
    .input(browseContainmentsInput)
    .query(({ ctx, input }) => browseContainments(ctx.engine, input)),
});

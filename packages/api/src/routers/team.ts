import {
  browseAudit,
  browseAuditInput,
  browseExports,
  browseExportsInput,
  browseKinds,
  browseKindsInput,
  callerSchema,
  createDemo,
  deleteDemo,
  describeCaller,
  findAnything,
  findInput,
  indexLimitsInput,
  loadWorkspace,
  overview,
  overviewInput,
  permanentBudgetInput,
  recordCsv,
  recordCsvInput,
  saveKind,
  saveKindInput,
  setIndexLimits,
  setPermanentBudget,
} from "@memwarden/engine";
import { route } from "../rest/route";
import { procedure, router } from "../trpc";

export const teamRouter = router({
  workspace: procedure.query(({ ctx }) => loadWorkspace(ctx.engine)),
  overview: procedure.input(overviewInput).query(({ ctx, input }) => overview(ctx.engine, input)),
  audit: procedure.input(browseAuditInput).query(({ ctx, input }) => browseAudit(ctx.engine, input)),
  exports: procedure.input(browseExportsInput).query(({ ctx, input }) => browseExports(ctx.engine, input)),
  saveKind: procedure.input(saveKindInput).mutation(({ ctx, input }) => saveKind(ctx.engine, input)),
  createDemo: procedure.mutation(({ ctx }) => createDemo(ctx.engine)),
  deleteDemo: procedure.mutation(({ ctx }) => deleteDemo(ctx.engine)),
  me: procedure
    .meta(route("GET", "/me", "Say whose key this is", "Agents and people."))
    .output(callerSchema)
    .query(({ ctx }) => describeCaller(ctx.engine)),
  setIndexLimits: procedure
    .input(indexLimitsInput)
    .mutation(({ ctx, input }) => setIndexLimits(ctx.engine, input)),
  setPermanentBudget: procedure
    .input(permanentBudgetInput)
    .mutation(({ ctx, input }) => setPermanentBudget(ctx.engine, input)),
  kinds: procedure.input(browseKindsInput).query(({ ctx, input }) => browseKinds(ctx.engine, input)),
  find: procedure.input(findInput).query(({ ctx, input }) => findAnything(ctx.engine, input)),
  recordCsv: procedure.input(recordCsvInput).mutation(({ ctx, input }) => recordCsv(ctx.engine, input)),
});

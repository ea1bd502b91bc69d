import {
  browseAudit,
  browseAuditInput,
  browseFindings,
  browseFindingsInput,
  createDemo,
  deleteDemo,
  loadWorkspace,
  overview,
  overviewInput,
  saveKind,
  saveKindInput,
} from "@memwarden/engine";
import { procedure, router } from "../trpc";

export const teamRouter = router({
  workspace: procedure.query(({ ctx }) => loadWorkspace(ctx.engine)),
  overview: procedure.input(overviewInput).query(({ ctx, input }) => overview(ctx.engine, input)),
  findings: procedure.input(browseFindingsInput).query(({ ctx, input }) => browseFindings(ctx.engine, input)),
  audit: procedure.input(browseAuditInput).query(({ ctx, input }) => browseAudit(ctx.engine, input)),
  saveKind: procedure.input(saveKindInput).mutation(({ ctx, input }) => saveKind(ctx.engine, input)),
  createDemo: procedure.mutation(({ ctx }) => createDemo(ctx.engine)),
  deleteDemo: procedure.mutation(({ ctx }) => deleteDemo(ctx.engine)),
});

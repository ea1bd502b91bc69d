import {
  browseFindings,
  browseFindingsInput,
  inspectMatter,
  inspectMatterInput,
  resolveFindings,
  resolveFindingsInput,
} from "@memwarden/engine";
import { procedure, router } from "../trpc";

export const findingsRouter = router({
  browse: procedure.input(browseFindingsInput).query(({ ctx, input }) => browseFindings(ctx.engine, input)),
  matter: procedure.input(inspectMatterInput).query(({ ctx, input }) => inspectMatter(ctx.engine, input)),
  resolve: procedure
    .input(resolveFindingsInput)
    .mutation(({ ctx, input }) => resolveFindings(ctx.engine, input)),
});

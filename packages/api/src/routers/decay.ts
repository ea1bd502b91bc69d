import {
  browseDecay,
  browseDecayInput,
  previewHalfLife,
  previewHalfLifeInput,
  strengthSpread,
} from "@memwarden/engine";
import { procedure, router } from "../trpc";

export const decayRouter = router({
  spread: procedure.query(({ ctx }) => strengthSpread(ctx.engine)),
  browse: procedure.input(browseDecayInput).query(({ ctx, input }) => browseDecay(ctx.engine, input)),
  previewHalfLife: procedure
    .input(previewHalfLifeInput)
    .query(({ ctx, input }) => previewHalfLife(ctx.engine, input)),
});

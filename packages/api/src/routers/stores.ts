import {
  createStore,
  createStoreInput,
  listSharedStores,
  setGrant,
  setGrantInput,
  setReviewer,
  setReviewerInput,
  updateStore,
  updateStoreInput,
} from "@memwarden/engine";
import { procedure, router } from "../trpc";

export const storesRouter = router({
  list: procedure.query(({ ctx }) => listSharedStores(ctx.engine)),
  create: procedure.input(createStoreInput).mutation(({ ctx, input }) => createStore(ctx.engine, input)),
  update: procedure.input(updateStoreInput).mutation(({ ctx, input }) => updateStore(ctx.engine, input)),
  setGrant: procedure.input(setGrantInput).mutation(({ ctx, input }) => setGrant(ctx.engine, input)),
  setReviewer: procedure.input(setReviewerInput).mutation(({ ctx, input }) => setReviewer(ctx.engine, input)),
});

import {
  getWebhook,
  removeWebhook,
  rotateWebhookSecret,
  setWebhook,
  setWebhookInput,
  testWebhook,
} from "@memwarden/engine";
import { procedure, router } from "../trpc";

export const webhookRouter = router({
  get: procedure.query(({ ctx }) => getWebhook(ctx.engine)),
  set: procedure.input(setWebhookInput).mutation(({ ctx, input }) => setWebhook(ctx.engine, input)),
  rotateSecret: procedure.mutation(({ ctx }) => rotateWebhookSecret(ctx.engine)),
  test: procedure.mutation(({ ctx }) => testWebhook(ctx.engine)),
  remove: procedure.mutation(({ ctx }) => removeWebhook(ctx.engine)),
});

import { z } from "zod";
import { route } from "../rest/route";
import { openProcedure, router } from "../trpc";

const health = z.object({
  ok: z.boolean(),
  database: z.enum(["embedded", "server"]),
  embeddings: z.object({ state: z.enum(["ready", "loading", "off", "unavailable"]), pending: z.number() }),
});

export const healthRouter = router({
  check: openProcedure
    .meta(route("GET", "/health", "Check that the server and its database answer", "Anyone."))
    .output(health)
    .query(async ({ ctx: { services } }) => {
      await services.system.db.$queryRaw`SELECT 1`;
      // Recall is by keyword alone, so there are no embeddings to wait for.
      return { ok: true, database: services.database.kind, embeddings: { state: "off", pending: 0 } };
    }),
});

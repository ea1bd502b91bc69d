import {
  checkEmbeddings,
  embeddingHealth,
  embeddingStatus,
  isOperator,
  requireAgentOr,
} from "@memwarden/engine";
import { z } from "zod";
import { degradationSchema } from "../degraded/degradation";
import { route } from "../rest/route";
import { openProcedure, procedure, router } from "../trpc";

const health = z.object({
  ok: z.boolean(),
  database: z.enum(["embedded", "server"]),
  embeddings: embeddingHealth,
});

export const healthRouter = router({
  check: openProcedure
    .meta(route("GET", "/health", "Check that the server and its database answer", "Anyone."))
    .output(health)
    .query(async ({ ctx: { services } }) => {
      await services.system.db.$queryRaw`SELECT 1`;
      return {
        ok: true,
        database: services.database.kind,
        embeddings: await checkEmbeddings(services.system),
      };
    }),
  status: procedure
    .meta(route("GET", "/status", "List what this server is doing without", "Agents and people."))
    .output(z.object({ degraded: z.array(degradationSchema) }))
    .query(async ({ ctx: { engine, services } }) => {
      requireAgentOr(engine, "read");
      const degraded = services.watches.degradations.list();
      if (degraded.length === 0 || (await isOperator(engine))) return { degraded };
      return { degraded: degraded.map(({ detail, ...told }) => told) };
    }),
  embeddings: procedure.query(({ ctx }) => embeddingStatus(ctx.engine)),
});

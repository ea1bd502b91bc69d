import {
  browseAgents,
  browseAgentsInput,
  byId,
  configureAgent,
  configureAgentInput,
  createAgent,
  createAgentInput,
  createKey,
  createKeyInput,
  inspectAgent,
  revokeKey,
} from "@memwarden/engine";
import { z } from "zod";
import { route } from "../rest/route";
import { procedure, router } from "../trpc";

export const agentsRouter = router({
  create: procedure
    .meta(route("POST", "/agents", "Create an agent with its first key", "People."))
    .input(createAgentInput)
    .output(z.object({ id: z.string(), key: z.string().describe("Shown only this once") }))
    .mutation(({ ctx, input }) => createAgent(ctx.engine, input)),
  browse: procedure.input(browseAgentsInput).query(({ ctx, input }) => browseAgents(ctx.engine, input)),
  inspect: procedure.input(byId).query(({ ctx, input }) => inspectAgent(ctx.engine, input)),
  configure: procedure
    .input(configureAgentInput)
    .mutation(({ ctx, input }) => configureAgent(ctx.engine, input)),
  createKey: procedure.input(createKeyInput).mutation(({ ctx, input }) => createKey(ctx.engine, input)),
  revokeKey: procedure.input(byId).mutation(({ ctx, input }) => revokeKey(ctx.engine, input)),
});

import {
  browseAgents,
  browseAgentsInput,
  browseKeys,
  browseKeysInput,
  browseTrackRecord,
  browseTrackRecordInput,
  byId,
  configureAgent,
  configureAgentInput,
  createAgent,
  createAgentInput,
  createKey,
  createKeyInput,
  inspectAgent,
  listOwnAgents,
  listOwnAgentsInput,
  ownAgentSchema,
  revokeKey,
} from "@memwarden/engine";
import { z } from "zod";
import { doneSchema, route, sliceSchema } from "../rest/route";
import { procedure, retriableProcedure, router } from "../trpc";

export const agentsRouter = router({
  create: procedure
    .meta(route("POST", "/agents", "Create an agent with its first key", "People."))
    .input(createAgentInput)
    .output(z.object({ id: z.string(), keyId: z.string(), key: z.string().describe("Shown only this once") }))
    .mutation(({ ctx, input }) => createAgent(ctx.engine, input)),
  browse: procedure.input(browseAgentsInput).query(({ ctx, input }) => browseAgents(ctx.engine, input)),
  inspect: procedure.input(byId).query(({ ctx, input }) => inspectAgent(ctx.engine, input)),
  configure: procedure
    .input(configureAgentInput)
    .mutation(({ ctx, input }) => configureAgent(ctx.engine, input)),
  listOwn: procedure
    .meta(route("GET", "/agents", "List your own agents", "People."))
    .input(listOwnAgentsInput)
    .output(sliceSchema(ownAgentSchema))
    .query(({ ctx, input }) => listOwnAgents(ctx.engine, input)),
  createKey: procedure
    .meta(route("POST", "/agents/{id}/keys", "Add a key for another tool", "The agent's owner."))
    .input(createKeyInput)
    .output(z.object({ id: z.string(), key: z.string().describe("Shown only this once") }))
    .mutation(({ ctx, input }) => createKey(ctx.engine, input)),
  revokeKey: retriableProcedure
    .meta(route("POST", "/keys/{id}/revoke", "Revoke a key", "A lead, the agent's owner, or the key itself."))
    .input(byId)
    .output(doneSchema)
    .mutation(({ ctx, input }) => revokeKey(ctx.engine, input)),
  keys: procedure.input(browseKeysInput).query(({ ctx, input }) => browseKeys(ctx.engine, input)),
  trackRecord: procedure
    .input(browseTrackRecordInput)
    .query(({ ctx, input }) => browseTrackRecord(ctx.engine, input)),
});

import {
  addTurns,
  addTurnsInput,
  browseSessions,
  browseSessionsInput,
  byId,
  endSession,
  endSessionInput,
  getSession,
  readState,
  readStateInput,
  saveState,
  saveStateInput,
  sessionState,
  sessionTimeline,
  sessionTimelineInput,
} from "@memwarden/engine";
import { z } from "zod";
import { route } from "../rest/route";
import { procedure, router } from "../trpc";

export const sessionsRouter = router({
  addTurns: procedure
    .meta(
      route(
        "POST",
        "/sessions/{id}/turns",
        "Append turns to a session",
        "Agents. First use creates the session.",
      ),
    )
    .input(addTurnsInput)
    .output(z.object({ stored: z.number() }))
    .mutation(({ ctx, input }) => addTurns(ctx.engine, input)),
  saveState: procedure
    .meta(route("PUT", "/sessions/{id}/state", "Replace a session's state", "Agents."))
    .input(saveStateInput)
    .output(z.object({ state: sessionState }))
    .mutation(({ ctx, input }) => saveState(ctx.engine, input)),
  readState: procedure
    .meta(route("GET", "/sessions/{id}/state", "Read a session's state", "Agents."))
    .input(readStateInput)
    .output(z.object({ state: sessionState }))
    .query(({ ctx, input }) => readState(ctx.engine, input)),
  end: procedure
    .meta(route("POST", "/sessions/{id}/end", "End a session", "Agents."))
    .input(endSessionInput)
    .output(z.object({ endedAt: z.date() }))
    .mutation(({ ctx, input }) => endSession(ctx.engine, input)),
  browse: procedure.input(browseSessionsInput).query(({ ctx, input }) => browseSessions(ctx.engine, input)),
  get: procedure.input(byId).query(({ ctx, input }) => getSession(ctx.engine, input)),
  timeline: procedure
    .input(sessionTimelineInput)
    .query(({ ctx, input }) => sessionTimeline(ctx.engine, input)),
});

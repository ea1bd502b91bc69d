import {
  addTurns,
  addTurnsInput,
  browseSessions,
  browseSessionsInput,
  byId,
  endSession,
  endSessionInput,
  flushResult,
  flushSession,
  flushSessionInput,
  getSession,
  handOver,
  handOverInput,
  handOverResult,
  readState,
  readStateInput,
  retryRewrite,
  saveState,
  saveStateInput,
  sessionContext,
  sessionContextInput,
  sessionContextResult,
  sessionState,
  sessionTimeline,
  sessionTimelineInput,
} from "@memwarden/engine";
import { z } from "zod";
import { route } from "../rest/route";
import { procedure, retriableProcedure, router } from "../trpc";

export const sessionsRouter = router({
  addTurns: retriableProcedure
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
  saveState: retriableProcedure
    .meta(route("PUT", "/sessions/{id}/state", "Replace a session's state", "Agents."))
    .input(saveStateInput)
    .output(z.object({ state: sessionState }))
    .mutation(({ ctx, input }) => saveState(ctx.engine, input)),
  readState: procedure
    .meta(route("GET", "/sessions/{id}/state", "Read a session's state", "Agents."))
    .input(readStateInput)
    .output(z.object({ state: sessionState }))
    .query(({ ctx, input }) => readState(ctx.engine, input)),
  end: retriableProcedure
    .meta(route("POST", "/sessions/{id}/end", "End a session", "Agents."))
    .input(endSessionInput)
    .output(z.object({ endedAt: z.date() }))
    .mutation(({ ctx, input }) => endSession(ctx.engine, input)),
  browse: procedure.input(browseSessionsInput).query(({ ctx, input }) => browseSessions(ctx.engine, input)),
  get: procedure.input(byId).query(({ ctx, input }) => getSession(ctx.engine, input)),
  timeline: procedure
    .input(sessionTimelineInput)
    .query(({ ctx, input }) => sessionTimeline(ctx.engine, input)),
  context: procedure
    .meta(
      route("GET", "/sessions/{id}/context", "Get the summary, the state and the latest turns", "Agents."),
    )
    .input(sessionContextInput)
    .output(sessionContextResult)
    .query(({ ctx, input }) => sessionContext(ctx.engine, input)),
  flush: retriableProcedure
    .meta(
      route(
        "POST",
        "/sessions/{id}/flush",
        "Distil the latest turns into state and memories",
        "Agents. Call it before a compaction, and before the end.",
      ),
    )
    .input(flushSessionInput)
    .output(flushResult)
    .mutation(({ ctx, input }) => flushSession(ctx.engine, input)),
  handOver: retriableProcedure
    .meta(
      route(
        "POST",
        "/sessions/{id}/handover",
        "Hand a session to another agent",
        "A lead, or the owner of both agents.",
      ),
    )
    .input(handOverInput)
    .output(handOverResult)
    .mutation(({ ctx, input }) => handOver(ctx.engine, input)),
  retrySummary: procedure.input(byId).mutation(({ ctx, input }) => retryRewrite(ctx.engine, input)),
});

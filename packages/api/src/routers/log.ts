import {
  appendLog,
  appendLogInput,
  browseLog,
  browseLogInput,
  logEntrySchema,
  readLog,
  readLogInput,
} from "@memwarden/engine";
import { z } from "zod";
import { route, sliceSchema } from "../rest/route";
import { procedure, retriableProcedure, router } from "../trpc";

export const logRouter = router({
  append: retriableProcedure
    .meta(route("POST", "/log", "Add a line to the daily log", "Agents."))
    .input(appendLogInput)
    .output(z.object({ id: z.string() }))
    .mutation(({ ctx, input }) => appendLog(ctx.engine, input)),
  read: procedure
    .meta(route("GET", "/log", "Read the daily log", "Agents."))
    .input(readLogInput)
    .output(sliceSchema(logEntrySchema))
    .query(({ ctx, input }) => readLog(ctx.engine, input)),
  browse: procedure.input(browseLogInput).query(({ ctx, input }) => browseLog(ctx.engine, input)),
});

import { z } from "zod";
import { sessionId } from "../scope";

/** The arguments that `recall` and `brief` share. */
export const reading = {
  files: z.array(z.string()).optional().describe("Repository-relative paths in play, to get their rules"),
  max_tokens: z.int().min(1).max(200_000).optional().describe("The answer's budget; 2000 by default"),
  time_zone: z.string().optional().describe("The user's IANA time zone, for words like 'yesterday'"),
  session_id: sessionId,
};

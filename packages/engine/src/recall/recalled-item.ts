import { z } from "zod";
import { citationSchema } from "../documents/passage";
import { SUSPECT, warningsOf } from "../memories/record";
import type { Candidate } from "./candidate";

export const recalledItem = z.object({
  id: z.string(),
  text: z.string(),
  score: z.number(),
  flags: z.array(z.string()).describe("Such as `pending`, `conflict`, `suspect` or `unconfirmed`"),
  warning: z.string().optional().describe("For a suspect, what changed"),
  ref: z.string().optional().describe("For a turn, the ref that it was uploaded with"),
  source: z.string().describe("`memory`, `turn`, `log` or `document`"),
  date: z.date(),
  versionId: z.string().optional(),
  kind: z.string().optional(),
  author: z.string().optional(),
  confidence: z.number().optional(),
  why: z.string().optional(),
  howToApply: z.string().optional(),
  ...citationSchema.partial().shape,
});

export function itemOf(candidate: Candidate): z.infer<typeof recalledItem> {
  const { id, text, score, flags, source, versionId } = candidate;
  const item = { id, text, score, flags, source, versionId };
  if (candidate.source === "log") return { ...item, date: candidate.entry.at };
  if (candidate.source === "document")
    return { ...item, ...candidate.passage.citation, date: candidate.passage.admittedAt };
  if (candidate.source === "turn") {
    const { ref, at, speaker, role } = candidate.turn;
    return { ...item, ref: ref ?? undefined, date: at, author: speaker ?? role };
  }
  const { kind, confidence, version } = candidate.memory;
  const guidance = { why: version.why ?? undefined, howToApply: version.howToApply ?? undefined };
  const warning = flags.includes(SUSPECT) ? warningsOf(candidate.memory)[0] : undefined;
  return {
    ...item,
    warning,
    date: version.observedAt,
    kind,
    author: version.authorName,
    confidence,
    ...guidance,
  };
}

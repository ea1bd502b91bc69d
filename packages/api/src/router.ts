import { agentsRouter } from "./routers/agents";
import { consentRouter } from "./routers/consent";
import { containmentsRouter } from "./routers/containments";
import { decayRouter } from "./routers/decay";
import { doctorRouter } from "./routers/doctor";
import { documentsRouter } from "./routers/documents";
import { dreamsRouter } from "./routers/dreams";
import { erasuresRouter } from "./routers/erasures";
import { filesRouter } from "./routers/files";
import { findingsRouter } from "./routers/findings";
import { healthRouter } from "./routers/health";
import { importsRouter } from "./routers/imports";
import { investigationsRouter, pinsRouter } from "./routers/investigations";
import { logRouter } from "./routers/log";
import { membersRouter } from "./routers/members";
import { memoriesRouter } from "./routers/memories";
import { onboardingRouter } from "./routers/onboarding";
import { privacyRouter } from "./routers/privacy";
import { proposalsRouter } from "./routers/proposals";
import { recallRouter } from "./routers/recall";
import { reviewRouter } from "./routers/review";
import { sessionsRouter } from "./routers/sessions";
import { skillsRouter } from "./routers/skills";
import { storesRouter } from "./routers/stores";
import { teamRouter } from "./routers/team";
import { tokensRouter } from "./routers/tokens";
import { toolFilesRouter } from "./routers/tool-files";
import { tracesRouter } from "./routers/traces";
import { upkeepRouter } from "./routers/upkeep";
import { verifyRouter } from "./routers/verify";
import { webhookRouter } from "./routers/webhook";
import { router } from "./trpc";

export const appRouter = router({
  health: healthRouter,
  doctor: doctorRouter,
  memories: memoriesRouter,
  recall: recallRouter,
  files: filesRouter,
  documents: documentsRouter,
  skills: skillsRouter,
  toolFiles: toolFilesRouter,
  sessions: sessionsRouter,
  log: logRouter,
  proposals: proposalsRouter,
  review: reviewRouter,
  traces: tracesRouter,
  investigations: investigationsRouter,
  consent: consentRouter,
  containments: containmentsRouter,
  pins: pinsRouter,
  agents: agentsRouter,
  verify: verifyRouter,
  decay: decayRouter,
  findings: findingsRouter,
  dreams: dreamsRouter,
  imports: importsRouter,
  erasures: erasuresRouter,
  upkeep: upkeepRouter,
  stores: storesRouter,
  members: membersRouter,
  tokens: tokensRouter,
  team: teamRouter,
  privacy: privacyRouter,
  webhook: webhookRouter,
  onboarding: onboardingRouter,
});

export type AppRouter = typeof appRouter;

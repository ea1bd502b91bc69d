import {
  embedWaiting,
  expireEverywhere,
  resetPassword,
  resetPasswordInput,
  rewriteDueSummaries,
  runDueJobs,
  sendDueDigests,
} from "@memwarden/engine";
import { answerMailbox } from "./mailbox";
import type { Services } from "./services";
import { placeOf } from "./settings";

const POLL_MS = {
  watches: 1_000,
  embeddings: 200,
  mailbox: 1_000,
  summaries: 2_000,
  expiry: 2_000,
  digests: 5_000,
  jobs: 20_000,
};

/** Starts what a server does unasked, backups aside. */
export function scheduleWork({ background, settings, system, watches }: Services): void {
  if (system.model) background.repeat("summaries", POLL_MS.summaries, () => rewriteDueSummaries(system));
  if (system.embedder) background.repeat("embeddings", POLL_MS.embeddings, () => embedWaiting(system));
  background.repeat("embedding watch", POLL_MS.watches, () => watches.embeddings.check());
  background.repeat("model watch", POLL_MS.watches, () => watches.model.check());
  background.repeat("expiry", POLL_MS.expiry, () => expireEverywhere(system));
  background.repeat("digests", POLL_MS.digests, () => sendDueDigests(system));
  background.repeat("jobs", POLL_MS.jobs, () => runDueJobs(system));
  const place = placeOf(settings);
  if ("dataDir" in place)
    background.repeat("mailbox", POLL_MS.mailbox, () =>
      answerMailbox(place.dataDir, async (request) =>
        resetPassword(system, resetPasswordInput.parse(request)),
      ),
    );
}

import type { MemoryRecord } from "../memories/record";
import { holderIn } from "../memories/ruling";
import { WRITE_OUTCOMES, type WriteOutcome } from "../vocabulary";
import type { Check, Draft } from "./check";
import { checkApproval } from "./checks/approval";
import { checkClaim } from "./checks/claim";
import { checkConsent } from "./checks/consent";
import { checkDuplicate } from "./checks/duplicate";
import { checkEcho, checkQuotation } from "./checks/echo";
import { checkErased } from "./checks/erased";
import { checkMasked } from "./checks/masked";
import { checkRules } from "./checks/rules";
import { checkSecrets } from "./checks/secrets";
import { checkTask } from "./checks/task";
import { checkQuarantined, checkRejected } from "./checks/withdrawn";
import { WORDING_CHECKS } from "./checks/wording";
import { factsAbout } from "./facts-about";
import { flagsFor, type Reason } from "./reasons";
import type { Surroundings } from "./surroundings";

const CHECKS: Check[] = [
  checkSecrets,
  checkErased,
  checkMasked,
  checkEcho,
  checkQuotation,
  checkDuplicate,
  checkRules,
  checkRejected,
  checkQuarantined,
  checkTask,
  checkConsent,
  ...WORDING_CHECKS,
  checkClaim,
  checkApproval,
];

const REPETITION = new Set([checkEcho, checkQuotation, checkDuplicate, checkRules]);

/** They say how the text was changed on its way in, and nothing of its worth. */
export const ALWAYS_TOLD = ["secret", "masked"];

export interface Verdict {
  outcome: WriteOutcome;
  reasons: Reason[];
  /** For a duplicate, the memory that already says it. */
  original: MemoryRecord | undefined;
  /** The doubts that the draft raised, whatever became of it. */
  flags: string[];
  /** The current value of the attribute that the draft gives another value. */
  holder: MemoryRecord | undefined;
}

/** The gate: every check is asked, and the most severe answer stands. */
export function judge(draft: Draft, surroundings: Surroundings): Verdict {
  const facts = factsAbout(draft, surroundings);
  const objections = CHECKS.flatMap((check) =>
    draft.mayRepeat && REPETITION.has(check) ? [] : (check(facts) ?? []),
  );
  const outcome =
    WRITE_OUTCOMES.findLast((name) => objections.some((one) => one.outcome === name)) ?? "stored";

  // When nothing is written, what would have happened to it is noise. A change to its text never is.
  const isWritten = outcome === "stored" || outcome === "pending";
  const telling = objections
    .filter((one) => isWritten || one.outcome === outcome || ALWAYS_TOLD.includes(one.code))
    .filter((one) => one.code !== "trusted" || outcome === "stored");
  const originalId = telling.find((one) => one.outcome === "duplicate")?.memoryId;
  return {
    outcome,
    reasons: telling.map(({ outcome, ...reason }) => reason),
    original: facts.known.find((memory) => memory.id === originalId),
    flags: flagsFor(objections),
    holder: holderIn(facts.ruling),
  };
}

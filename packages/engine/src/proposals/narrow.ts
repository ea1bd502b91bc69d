import { isSameScope, isServedIn, type Scope } from "../access/scope";
import { EngineError } from "../errors";
import type { ProposalRecord } from "./proposal-record";

/** The proposal as it would be in a narrower scope. Its writer agreed to no wider one, so it can only shrink. */
export function narrowed(proposal: ProposalRecord, named: Partial<Scope>): ProposalRecord {
  const { memory } = proposal;
  const scope = { project: named.project ?? memory.project, subject: named.subject ?? memory.subject };
  if (isSameScope(scope, memory)) return proposal;
  if (!isServedIn(memory, scope) || memory.admittedAt) {
    throw new EngineError(
      "BAD_REQUEST",
      "Approving can only add a project or a subject to a new memory that has none. Reject it, and write it in the other scope.",
    );
  }
  // What it would have replaced is in the wider scope, and stays.
  return { ...proposal, replacesVersionId: null, memory: { ...memory, ...scope } };
}

import { asCaretaker, repairIndex, restoreGraph } from "@memwarden/engine";
import { log } from "@memwarden/log";
import { type Checked, fail, type Patient, type Verdict } from "./check";
import { checkBackup } from "./checks/backup";
import { checkDatabase } from "./checks/database";
import { checkDisk } from "./checks/disk";
import { checkEmbeddingModel } from "./checks/embedding-model";
import { checkKeywordIndex } from "./checks/keyword-index";
import { checkLanguageModel } from "./checks/language-model";
import { checkSecret } from "./checks/secret";
import { checkVectorIndex } from "./checks/vector-index";

/** These need no database. */
export const FILE_CHECKS = { disk: checkDisk, backup: checkBackup };

const CHECKS = {
  database: checkDatabase,
  secret: checkSecret,
  embeddingModel: checkEmbeddingModel,
  languageModel: checkLanguageModel,
  keywordIndex: checkKeywordIndex,
  vectorIndex: checkVectorIndex,
  ...FILE_CHECKS,
};

export function examine(patient: Patient): Promise<Checked[]> {
  return runChecks(CHECKS, patient);
}

/** In turn, so that a model is not timed while the database computes. A check that throws holds up no other. */
export async function runChecks<Subject>(
  checks: Record<string, (subject: Subject) => Promise<Verdict>>,
  subject: Subject,
): Promise<Checked[]> {
  const checked: Checked[] = [];
  for (const [name, check] of Object.entries(checks)) {
    const verdict = await check(subject).catch((err: unknown) => {
      log.error({ check: name, err }, "check failed");
      return fail(
        "It could not be checked. The log has the cause.",
        "See to the database and the disk first.",
      );
    });
    checked.push({ name, ...verdict });
  }
  return checked;
}

/** Makes both indexes agree with what they index, and answers with how many entries that took. */
export async function repair({ system, teamIds }: Patient): Promise<{ reindexed: number }> {
  let reindexed = 0;
  for (const teamId of teamIds) reindexed += await repairIndex(asCaretaker(system, teamId, "doctor"));
  await restoreGraph(system);
  return { reindexed };
}

import { asCaretaker, inspectKeywordIndex } from "@memwarden/engine";
import { fail, ok, type Patient, REPAIR, type Verdict } from "../check";

export async function checkKeywordIndex({ system, teamIds }: Patient): Promise<Verdict> {
  let [missing, misplaced, miscounted] = [0, 0, 0];
  for (const teamId of teamIds) {
    const found = await inspectKeywordIndex(asCaretaker(system, teamId, "doctor"));
    missing += found.missing;
    misplaced += found.misplaced;
    miscounted += found.miscounted;
  }
  if (missing + misplaced + miscounted === 0) return ok("It matches the memories, turns and documents.");
  return fail(
    `Recall may miss things. Texts missing: ${missing}. Entries out of place: ${misplaced}. Parts with wrong counts: ${miscounted}.`,
    REPAIR,
  );
}

import type { Memory } from "@memwarden/client";
import { type Habit, habitsIn, isEmphatic } from "@memwarden/language/audit/older-model";
import type { Finding } from "../finding";
import { groupBy } from "../lookup";
import type { RuleFile } from "../sources/rule-files";
import { EVERYWHERE } from "../sources/scope";
import type { Statement } from "../sources/statements";
import { statementsIn } from "../sources/stored-memory";

const ADVICE: Record<Habit, [what: string, remedy: string]> = {
  "retired-model": [
    "Names a retired or superseded model",
    "Check that it still applies, and update or drop the name.",
  ],
  shouting: ["Shouts", "Say it once, calmly, with its reason. Current models overapply what is shouted."],
  "step-by-step": ["Tells the model how to think", "Delete it. Current models reason without being told."],
  laziness: ["Warns against laziness", "Delete it, or say what a finished result contains."],
  pressure: ["Offers a tip or makes a threat", "Delete it, and say why the work matters."],
  cutoff: ["Works around an old knowledge cutoff", "Delete it, or name the versions that you use."],
  "small-context": [
    "Works around a small context",
    "Delete it, unless the model in use still has that limit.",
  ],
};
/** Emphasis on this much of a file singles out nothing. */
const EMPHASIS = { share: 0.25, sentences: 6 };

/** One finding for each habit, wherever it shows. */
export function findOlderModelHabits(files: RuleFile[], memories: Memory[]): Finding[] {
  const stored = memories
    .filter(({ kind }) => kind === "rule" || kind === "feedback")
    .flatMap((memory) => statementsIn(memory, EVERYWHERE));
  const sightings = [...files.flatMap(({ statements }) => statements), ...stored].flatMap(
    ({ text, evidence }) =>
      // The text of a file's statement has lost any "IMPORTANT:".
      habitsIn("file" in evidence ? evidence.text : text).map(({ habit, cue }) => ({
        habit,
        words: cue.words,
        evidence,
      })),
  );
  for (const { evidence } of files.flatMap(({ statements }) => overusedEmphasis(statements)))
    sightings.push({ habit: "shouting", words: "", evidence });

  const byHabit = groupBy(sightings, ({ habit }) => [habit]);
  return Object.entries(ADVICE).flatMap(([habit, [what, remedy]]): Finding | [] => {
    const seen = byHabit.get(habit);
    if (!seen) return [];
    const quoted = [...new Set(seen.flatMap(({ words }) => (words ? `"${words}"` : [])))].slice(0, 3);
    return {
      type: "older_model",
      severity: habit === "shouting" ? "note" : "warning",
      message: quoted.length > 0 ? `${what}: ${quoted.join(", ")}.` : `${what} throughout.`,
      evidence: [...new Set(seen.map(({ evidence }) => evidence))],
      remedy,
    };
  });
}

function overusedEmphasis(statements: Statement[]): Statement[] {
  const emphatic = statements.filter(({ evidence }) => isEmphatic(evidence.text));
  return emphatic.length >= Math.max(EMPHASIS.sentences, EMPHASIS.share * statements.length) ? emphatic : [];
}

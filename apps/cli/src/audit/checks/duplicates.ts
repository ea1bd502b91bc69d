import { moodOf } from "@memwarden/language/audit/mood";
import { holdInSameCases } from "@memwarden/language/audit/setting";
import { fingerprintOf, isSameStatement } from "@memwarden/language/text/compare";
import { count } from "../../terminal/report";
import type { Finding } from "../finding";
import { groupBy } from "../lookup";
import type { RuleFile } from "../sources/rule-files";
import { overlapOf } from "../sources/scope";
import type { Statement } from "../sources/statements";

type Said = { file: RuleFile; statement: Statement };
type Repeat = { first: Said; again: Said };

/** Shorter ones are labels, and entries of lists. */
const MIN_WORDS = 4;
const MAX_EARLIER = 20;
/** A file is a copy when this much of it, in this many sentences, stands in another. */
const COPY = { share: 0.7, sentences: 3 };

/** One finding for each pair of files, however many sentences they share. */
export function findDuplicates(files: RuleFile[]): Finding[] {
  const said = files.flatMap((file) =>
    file.statements.filter(isSubstantial).map((statement) => ({ file, statement })),
  );
  const repeats = [...groupBy(said, ({ statement }) => [fingerprintOf(statement.text)]).values()].flatMap(
    (group) =>
      group.flatMap((again, index): Repeat | [] => {
        const first = group
          .slice(0, Math.min(index, MAX_EARLIER))
          .find((earlier) => isRepeatedBy(earlier, again));
        return first ? { first, again } : [];
      }),
  );
  const pairs = groupBy(repeats, ({ first, again }) => [`${first.file.path}\n${again.file.path}`]);
  return [...pairs.values()].flatMap(findingFor);
}

function isSubstantial({ text }: Statement): boolean {
  return !text.endsWith(":") && text.split(/ |(?=\p{sc=Han})/u, MIN_WORDS).length === MIN_WORDS;
}

function isRepeatedBy(first: Said, again: Said): boolean {
  const [a, b] = [first.statement, again.statement];
  const kinds = [first.file.kind, again.file.kind];
  // Codex reads the override in place of the other, and a skill has to be complete by itself.
  if (kinds.includes("agents-override") && kinds.includes("agents")) return false;
  // Reference text repeats itself for each thing that it describes.
  if (first.file === again.file && moodOf(a.text) !== "order") return false;
  const areTogether = kinds.includes("skill")
    ? first.file !== again.file && first.file.name !== undefined && first.file.name === again.file.name
    : ["same", "nested"].includes(overlapOf(a.scope, b.scope));
  return (
    areTogether &&
    holdInSameCases(a.setting, b.setting) &&
    (a.text === b.text || isSameStatement(a.text, b.text))
  );
}

function findingFor(repeats: Repeat[]): Finding | [] {
  const [ours, theirs] = [repeats[0]?.first.file, repeats[0]?.again.file];
  if (!ours || !theirs) return [];
  const sizes = [ours, theirs].map(({ statements }) => statements.filter(isSubstantial).length);
  const isCopy =
    ours !== theirs && repeats.length >= Math.max(COPY.sentences, COPY.share * Math.min(...sizes));
  const sentences = count(repeats.length, "sentence");
  const shown = isCopy ? repeats.slice(0, 1) : repeats;
  return {
    type: "duplicate",
    severity: isCopy ? "warning" : "note",
    message: isCopy
      ? `${ours.path} and ${theirs.path} are largely copies, with ${sentences} in common. Copies drift apart.`
      : `${theirs.path} repeats ${sentences} of ${ours === theirs ? "its own" : ours.path}.`,
    evidence: shown.flatMap(({ first, again }) => [first.statement.evidence, again.statement.evidence]),
    remedy: remedyFor(ours, theirs),
  };
}

function remedyFor(ours: RuleFile, theirs: RuleFile): string {
  if (ours.kind === "skill") return "Keep one, and make the other's folder a symlink to it.";
  const areTwins = ours.path.replace(/AGENTS\.md$/, "CLAUDE.md") === theirs.path && ours !== theirs;
  return areTwins && !theirs.imports.includes(ours.path)
    ? `Keep the shared text in ${ours.path}, and replace it in ${theirs.path} with the line @AGENTS.md.`
    : "Keep each sentence in one place.";
}

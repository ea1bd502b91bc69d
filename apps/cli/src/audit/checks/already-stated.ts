import type { Memory } from "@memwarden/client";
import { covers } from "@memwarden/language/audit/agreement";
import { holdInSameCases } from "@memwarden/language/audit/setting";
import type { Evidence, Finding } from "../finding";
import { neighboursAmong } from "../lookup";
import type { ManifestFile } from "../sources/manifests";
import { readDocument } from "../sources/rule-files";
import { EVERYWHERE, overlapOf } from "../sources/scope";
import { type Statement, statementsOf } from "../sources/statements";
import { evidenceOf, statementsIn } from "../sources/stored-memory";
import type { Tree } from "../sources/tree";
import { codeFactsIn } from "./code-facts";

/** These tell an agent what to do. That the code or the README agrees does not make it do so. */
const DIRECTIVE_KINDS = ["rule", "feedback", "preference", "profile"];

export function findAlreadyStated(
  statements: Statement[],
  memories: Memory[],
  tree: Tree,
  manifests: ManifestFile[],
): Finding[] {
  if (memories.length === 0) return [];
  const inRules = statedAmong(statements.filter(({ scope }) => overlapOf(scope, EVERYWHERE) === "same"));
  const inReadme = statedAmong(readmeOf(tree));
  const inCode = codeFactsIn(tree, manifests);

  return memories.flatMap((memory): Finding | [] => {
    const hasReason = Boolean(memory.why || memory.howToApply);
    const isPlainFact = !hasReason && !DIRECTIVE_KINDS.includes(memory.kind);
    const sources = statementsIn(memory, EVERYWHERE).map(
      ({ text }) => inRules(text) ?? (isPlainFact ? (inCode(text) ?? inReadme(text)) : undefined),
    );
    if (sources.length === 0 || !sources.every((source) => source !== undefined)) return [];
    const archive = hasReason
      ? "Move its reason into the file, then archive the memory"
      : "Archive the memory";
    return {
      type: "already_stated",
      severity: "note",
      message: "The repository already tells what this memory says, and a copy goes stale.",
      evidence: [evidenceOf(memory), ...new Set(sources)],
      remedy: memory.project === null ? `${archive}, unless other projects need it.` : `${archive}.`,
    };
  });
}

function statedAmong(statements: Statement[]): (text: string) => Evidence | undefined {
  const neighboursOf = neighboursAmong(statements.filter(({ setting }) => holdInSameCases(setting, [])));
  return (text) => neighboursOf(text).find((known) => covers(known.text, text))?.evidence;
}

function readmeOf(tree: Tree): Statement[] {
  return tree.files
    .filter((path) => /^readme(?:[._-][\w-]+)?(?:\.(?:md|txt|rst))?$/i.test(path))
    .flatMap((path) => {
      const document = readDocument(tree, path);
      return "problem" in document ? [] : statementsOf(path, document.instructions, EVERYWHERE);
    });
}

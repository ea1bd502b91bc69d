import { isChinese } from "@memwarden/language/text/scripts";
import { type InstructionKind, loadingOf, locate } from "../../instructions/index";
import type { Found, Importer } from "../importer";
import { instructionKind, kindUnder, longTermKind } from "../kinds";
import { partsOf } from "../markdown/parts";
import { type Note, readNotes } from "../markdown/read-notes";
import { parentOf, type SourceFile } from "../source-file";
import { pathOf, pathWithin, type Tree } from "../tree";
import { isBinding, isDescription, isOrder, labelled } from "../wording";
import { includedAs } from "./includes";

/** A copy keeps the start of its name: `CLAUDE (1).md`, `agents.md.txt`, `cursorrules.txt`. */
const BY_NAME: [InstructionKind, RegExp][] = [
  ["claude", /^claude(?![a-z]).*\.(?:md|txt)$/i],
  ["agents", /^agents?(?![a-z]).*\.(?:md|txt)$/i],
  ["cursorrules", /cursorrules(?:\.\w+)?$/i],
];
/** Headings under which even a file of rules only describes. */
const BACKGROUND =
  /\b(?:overview|about|introduction|structure|layout|stack|architecture|context|dependencies|examples?|features)\b|概[述览]|简介|结构|技术栈|架构|背景|示例/i;

const ILLUSTRATES = /^(?:examples?\b|references?:|示例|例如|参考[:：])/i;

export const claudeMd = importerOf("claude-md", ["claude-rule", "claude-local", "claude"]);
export const agentsMd = importerOf("agents-md", ["agents", "agents-override"]);
export const cursor = importerOf("cursor", ["cursor-rule", "cursorrules"]);

function importerOf(format: string, kinds: InstructionKind[]): Importer {
  return {
    format,
    claims: (file, tree) => kinds.some((kind) => kind === (kindOf(file) ?? includedAs(file, tree))),
    read: (file, tree) =>
      readInstructionFile(
        file,
        kindOf(file) ?? includedAs(file, tree) ?? kinds.at(-1),
        folderGlobs(file, tree),
      ),
  };
}

function kindOf(file: SourceFile): InstructionKind | undefined {
  if (file.extension === ".mdc") return "cursor-rule";
  const byName = file.folder ? undefined : BY_NAME.find(([, name]) => name.test(file.name))?.[0];
  return locate(file.path)?.kind ?? byName ?? ruleKindOf(file);
}

/** A rule that was taken out of its tool's folder, or given with only `rules/` above it. */
function ruleKindOf(file: SourceFile): InstructionKind | undefined {
  if (!file.isMarkdown || file.label.includes("/") || !file.isText) return undefined;
  const { fields } = partsOf(file);
  if (fields.has("globs") || fields.has("alwaysApply")) return "cursor-rule";
  return fields.has("paths") || (file.folder === "rules" && file.name !== "README.md")
    ? "claude-rule"
    : undefined;
}

export function readInstructionFile(file: SourceFile, kind?: InstructionKind, scope: string[] = []): Found {
  const { fields } = partsOf(file);
  const { loaded, globs, description } = loadingOf(fields, kind === "claude" ? "claude-rule" : kind);
  const anchors = globs.length > 0 ? globs.filter((glob) => !/^(?:\*\*\/)?\*{1,2}$/.test(glob)) : scope;
  const appliesEverywhere = anchors.length < globs.length;
  const holdsOnlyRules = kind === "cursor-rule" || kind === "cursorrules" || kind === "claude-rule";

  return readNotes(file, (note) => {
    const store = kind === "claude-local" ? "private" : undefined;
    // A rule is in every brief. What its tool only fetched when it was relevant is recalled in the same way,
    // unless it says "never" or "must": that should not fade as a fact does.
    if (loaded === "on-request" && fields.size > 0) {
      const heading = [description, ...note.headings].filter(Boolean).join(" › ");
      const isRule = isBinding(note.text) && kindOfNote(note, holdsOnlyRules) === "rule";
      return { kind: isRule ? "rule" : longTermKind(note.text, note.headings), heading };
    }
    const found = kindOfNote(note, holdsOnlyRules);
    return { kind: found, store, anchors: found === "rule" && !appliesEverywhere ? anchors : undefined };
  });
}

function kindOfNote({ text, headings, entry }: Note, holdsOnlyRules: boolean): string {
  // A title such as "Project instructions" stands above the description too.
  const sections = headings.length > 1 || entry.shape === "text" ? headings.slice(1) : headings;
  const isBackground = BACKGROUND.test(headings.at(-1) ?? "") && kindUnder(headings.slice(-1)) !== "rule";
  if (entry.shape === "code" || isDescription(text) || ILLUSTRATES.test(entry.text))
    return longTermKind(text, sections);
  // In a list of features, "Export: save a page as PDF" only sounds like an order. So does 使用 MySQL.
  if (isBackground)
    return isBinding(text) || (isOrder(text) && !labelled(text) && !isChinese(text))
      ? "rule"
      : longTermKind(text);
  return holdsOnlyRules
    ? "rule"
    : instructionKind(text, [...sections, ...(entry.parent ? [entry.parent.text.slice(-30)] : [])]);
}

/** A file in a subfolder of a repository governs only that folder. */
function folderGlobs(file: SourceFile, tree: Tree): string[] {
  const folder = locate(file.path)?.folder;
  let top: string | undefined;
  for (let below = folder; below; below = tree.nearest(parentOf(below), holdsInstructions)) top = below;
  return folder && top && top !== folder ? [`${pathWithin(top, folder)}/**`] : [];
}

function holdsInstructions(folder: string, tree: Tree): boolean {
  const own = tree
    .filesIn(folder)
    .some(({ name }) => /^(?:(?:CLAUDE|AGENTS)\.md|\.cursorrules|\.gitignore)$/.test(name));
  return own || tree.filesIn(pathOf(folder, ".cursor/rules")).length > 0;
}

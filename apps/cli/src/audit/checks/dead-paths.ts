import { posix } from "node:path";
import type { Finding } from "../finding";
import { groupBy } from "../lookup";
import type { ManifestFile } from "../sources/manifests";
import type { RuleFile, RuleFiles } from "../sources/rule-files";
import { filesMatching } from "../sources/scope";
import type { Tree } from "../sources/tree";
import { absenceIn } from "./absence";
import { type Mention, mentionsIn } from "./mentions";

const MESSAGES: Record<Mention["type"], (name: string) => string> = {
  import: (name) => `The import @${name} does not exist, so its instructions are never loaded.`,
  link: (name) => `The link to ${name} leads nowhere.`,
  path: (name) => `${name} does not exist.`,
  script: (name) => `No manifest has a script or target "${name}".`,
};

/** One finding for each thing that is missing, however often it is named. */
export function findDeadPaths(
  { files, brokenLinks }: RuleFiles,
  tree: Tree,
  manifests: ManifestFile[],
): Finding[] {
  const { isAbsent, namesakeOf } = absenceIn(tree, manifests);
  const dead = files.flatMap((file) =>
    mentionsIn(file).flatMap((mention) => (isAbsent(mention, file) ? { ...mention, file: file.path } : [])),
  );
  const mentioned = [
    ...groupBy(dead, ({ type, name }) => [`${type === "link" ? "path" : type} ${name}`]).values(),
  ].flatMap((group): Finding | [] => {
    if (!group[0]) return [];
    const { type, name } = group[0];
    const namesake = type === "script" ? undefined : namesakeOf(posix.basename(name));
    return {
      type: "dead_path",
      severity: type === "import" ? "error" : "warning",
      message: MESSAGES[type](name),
      evidence: group.map(({ file, line, text }) => ({ file, line, text })),
      remedy: namesake ? `Correct it: it may now be ${namesake}.` : "Correct it, or delete the instruction.",
    };
  });
  return [...brokenLinks.map(brokenLink), ...files.flatMap((file) => deadGlobs(file, tree)), ...mentioned];
}

function brokenLink(file: string): Finding {
  return {
    type: "dead_path",
    severity: "error",
    message: `${file} is a symlink to nothing, so no instructions are loaded from it.`,
    evidence: [{ file, line: 1, text: "" }],
    remedy: "Point it at the file, or delete it.",
  };
}

function deadGlobs({ path, globs, globsLine = 1, scope }: RuleFile, tree: Tree): Finding | [] {
  const dead = globs.filter(
    (glob) =>
      !glob.startsWith("!") && !tree.isIgnored(glob) && filesMatching(glob, scope.folder, tree).length === 0,
  );
  const isNeverLoaded = dead.length === globs.length;
  // Beside a glob that matches, `**/*.tsx` only provides for the future, while a folder that is gone is a mistake.
  const reported = isNeverLoaded
    ? dead
    : dead.filter((glob) => {
        const folder = /^[^*?{[]*\//.exec(glob)?.[0];
        return folder && !tree.exists(posix.join(scope.folder, folder)) && !tree.exists(folder);
      });
  if (reported.length === 0) return [];
  return {
    type: "dead_path",
    severity: isNeverLoaded ? "warning" : "note",
    message: `No file matches ${reported.join(", ")}${isNeverLoaded ? ", so this rule is never loaded" : ""}.`,
    evidence: [{ file: path, line: globsLine, text: globs.join(", ") }],
    remedy: isNeverLoaded ? "Correct the globs, or delete the rule." : "Correct the glob, or delete it.",
  };
}

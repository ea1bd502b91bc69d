import { isManifest, type Manifest, parseManifest } from "@memwarden/formats/manifests/index";
import type { FileEvidence } from "../finding";
import type { Tree } from "./tree";

export interface ManifestFile extends Manifest {
  path: string;
  lines: string[];
  /** False when it cannot be parsed, or takes targets from elsewhere. It may then have any script. */
  isComplete: boolean;
}

const OPEN_ENDED = /^(?:-?include|import|mod)\s|^(?:%|\$[({][^\n:=]{1,80}):(?!=)/m;

export function readManifests(tree: Tree): ManifestFile[] {
  return tree.files.filter(isManifest).map((path) => {
    const content = tree.read(path);
    const text = "text" in content ? content.text : "";
    const manifest = parseManifest(path, text);
    const isComplete = manifest !== undefined && !OPEN_ENDED.test(text);
    return { dependencies: [], scripts: [], ...manifest, path, lines: text.split(/\r?\n/), isComplete };
  });
}

/** The line that lists a dependency or a script. A script may be named after the dependency that it runs. */
export function entryIn(
  { path, lines }: ManifestFile,
  name: string,
  list: "dependencies" | "scripts",
): FileEvidence {
  const start = lines.findIndex((line) => line.toLowerCase().includes(`${list}"`));
  const wordsOf = (line: string): string[] => line.toLowerCase().match(/[\w@][\w@./-]*(?::[\w-]+)*/g) ?? [];
  const [leading = -1, anywhere = -1] = [1, undefined].map((words) =>
    lines.findIndex((line, index) => index >= start && wordsOf(line).slice(0, words).includes(name)),
  );
  const index = leading >= 0 ? leading : anywhere;
  return { file: path, line: Math.max(0, index) + 1, text: lines[index]?.trim() ?? name };
}

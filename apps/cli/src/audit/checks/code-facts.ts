import { posix } from "node:path";
import { anchorsIn } from "@memwarden/language/anchors/find";
import { saysOnly } from "@memwarden/language/audit/says-only";
import type { FileEvidence } from "../finding";
import { groupBy } from "../lookup";
import { entryIn, type ManifestFile } from "../sources/manifests";
import type { Tree } from "../sources/tree";

const LOCKFILES: Record<string, string[]> = {
  pnpm: ["pnpm-lock.yaml"],
  npm: ["package-lock.json"],
  yarn: ["yarn.lock"],
  bun: ["bun.lock", "bun.lockb"],
  uv: ["uv.lock"],
  poetry: ["poetry.lock"],
  pipenv: ["Pipfile.lock"],
  cargo: ["Cargo.lock"],
  bundler: ["Gemfile.lock"],
  composer: ["composer.lock"],
};
const NAME = /[a-z@][\w@/-]*(?:[.:][\w/-]+)*/g;
const VERSION = /(?<![\w.])v?(\d+(?:\.\d+){0,3})/;

/** Finds where the code shows all that a sentence says. */
export function codeFactsIn(
  tree: Tree,
  manifests: ManifestFile[],
): (sentence: string) => FileEvidence | undefined {
  const byDependency = groupBy(manifests, ({ dependencies }) =>
    dependencies.map((name) => name.toLowerCase()),
  );
  const byScript = groupBy(manifests, ({ scripts }) => scripts);

  function dependency(sentence: string, word: string): FileEvidence | undefined {
    // People write Next.js for next.
    const name = byDependency.has(word) ? word : word.replace(/\.?js$/, "");
    const [written, version] = VERSION.exec(sentence) ?? [];
    const manifests = byDependency.get(name);
    if (!manifests || !saysOnly(sentence, "dependency", written ? [word, written] : [word])) return undefined;
    return manifests
      .map((manifest) => entryIn(manifest, name, "dependencies"))
      .find(
        ({ text }) =>
          !version ||
          `${VERSION.exec(text.slice(text.toLowerCase().indexOf(name)))?.[1]}.`.startsWith(`${version}.`),
      );
  }

  function script(sentence: string, name: string): FileEvidence | undefined {
    if (!/\b(?:npm|pnpm|yarn|bun|make|just|script|command)\b|脚本|命令/.test(sentence)) return undefined;
    return byScript
      .get(name)
      ?.map((manifest) => entryIn(manifest, name, "scripts"))
      .find(({ text }) => {
        const command = /": *"(.*)"/.exec(text)?.[1] ?? "";
        const names = command && sentence.includes(command) ? [command, name] : [name];
        const runner = /\b(npm|pnpm|yarn|bun) /.exec(sentence)?.[1];
        // To use another package manager than the lockfile's is news.
        return saysOnly(sentence, "script", names, text) && (!runner || lockfileOf(runner) !== undefined);
      });
  }

  function lockfileOf(manager: string): string | undefined {
    return Object.hasOwn(LOCKFILES, manager) ? LOCKFILES[manager]?.find(tree.exists) : undefined;
  }

  function packageManager(sentence: string, name: string): FileEvidence | undefined {
    const file = lockfileOf(name);
    return file && saysOnly(sentence, "manager", [name])
      ? { file, line: 1, text: `The lockfile of ${name}` }
      : undefined;
  }

  function file(sentence: string): FileEvidence | undefined {
    const [path, another] = anchorsIn(sentence).flatMap(({ type, name }) => (type === "file" ? name : []));
    if (!path || another || tree.resolve(path) === undefined || tree.isIgnored(path)) return undefined;
    const evidence = { file: posix.normalize(path), line: 1, text: "It exists" };
    return saysOnly(sentence, "file", [path], path) ? evidence : undefined;
  }

  return (sentence) => {
    for (const word of new Set(sentence.toLowerCase().match(NAME))) {
      const evidence = packageManager(sentence, word) ?? script(sentence, word) ?? dependency(sentence, word);
      if (evidence) return evidence;
    }
    return file(sentence);
  };
}

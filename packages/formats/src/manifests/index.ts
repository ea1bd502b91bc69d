import { readComposerJson, readPackageJson } from "./json";
import { readGemfile, readGoMod, readJustfile, readMakefile, readRequirements } from "./lines";
import type { Manifest } from "./manifest";
import { readCargoToml, readPyproject } from "./toml";

export type { Manifest };

const READERS: [path: RegExp, read: (text: string) => Manifest][] = [
  [/(?:^|\/)package\.json$/, readPackageJson],
  [/(?:^|\/)composer\.json$/, readComposerJson],
  [/(?:^|\/)pyproject\.toml$/, readPyproject],
  [/(?:^|\/)(?:\w+[-_])?requirements(?:[\w.-]*|\/[\w.-]+)\.txt$/, readRequirements],
  [/(?:^|\/)Cargo\.toml$/, readCargoToml],
  [/(?:^|\/)go\.mod$/, readGoMod],
  [/(?:^|\/)Gemfile$/, readGemfile],
  [/(?:^|\/)(?:GNUmakefile|[Mm]akefile)$|\.mk$/, readMakefile],
  [/(?:^|\/)\.?[Jj]ustfile$|\.just$/, readJustfile],
];
/** Git pathspecs that match every manifest, and a few other files. */
export const MANIFEST_PATHSPECS = [
  "*package.json",
  "*composer.json",
  "*.toml",
  "*requirements*.txt",
  "*go.mod",
  "*Gemfile",
  "*akefile",
  "*.mk",
  "*ustfile",
  "*.just",
];
/** Manifests in these folders describe other people's code. */
const VENDORED = /(?:^|\/)(?:node_modules|vendor|third_party|site-packages)\//;

/** At any depth, so that each package of a workspace counts. */
export function isManifest(path: string): boolean {
  return !VENDORED.test(path) && READERS.some(([pattern]) => pattern.test(path));
}

/** What a manifest lists. One that cannot be parsed lists nothing. */
export function readManifest(path: string, text: string): Manifest {
  return parseManifest(path, text) ?? { dependencies: [], scripts: [] };
}

/** Undefined for one that cannot be parsed, where that must not pass for a removal. */
export function parseManifest(path: string, text: string): Manifest | undefined {
  const read = READERS.find(([pattern]) => pattern.test(path))?.[1];
  try {
    const manifest = read?.(text.replace(/^\uFEFF/, ""));
    if (!manifest) return undefined;
    return { dependencies: [...new Set(manifest.dependencies)], scripts: [...new Set(manifest.scripts)] };
  } catch {
    return undefined;
  }
}

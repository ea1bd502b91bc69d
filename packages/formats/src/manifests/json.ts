import { at, keysOf, type Manifest } from "./manifest";

const NPM_LISTS = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];

export function readPackageJson(text: string): Manifest {
  const data: unknown = JSON.parse(text);
  return {
    dependencies: NPM_LISTS.flatMap((list) => keysOf(at(data, list))),
    scripts: keysOf(at(data, "scripts")),
  };
}

export function readComposerJson(text: string): Manifest {
  const data: unknown = JSON.parse(text);
  const required = [...keysOf(at(data, "require")), ...keysOf(at(data, "require-dev"))];
  // Names with no vendor are PHP itself and its extensions.
  return {
    dependencies: required.filter((name) => name.includes("/")),
    scripts: keysOf(at(data, "scripts")),
  };
}

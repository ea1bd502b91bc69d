import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { type Install, npm, ROOT } from "./install";

const NATIVE = /\.(node|so|dylib|dll|exe)(\.\d+)*$/;
/** npm builds a git dependency in a folder of this name. */
const GIT_CLONE = `${sep}tmp${sep}git-clone`;

/** The package would serve as well on another machine, of another platform. */
export function checkFiles(install: Install): void {
  const files = readdirSync(install.package, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name));
  // A short path such as /app also occurs inside longer ones.
  const places = [`"${ROOT}"`, `"${ROOT}${sep}`, `file://${ROOT}/`, GIT_CLONE];

  assert.deepEqual(
    files.filter((file) => NATIVE.test(file)),
    [],
  );
  assert.deepEqual(
    files.filter((file) => {
      const bytes = readFileSync(file);
      return places.some((place) => bytes.includes(place));
    }),
    [],
  );
  assert.match(npm("exec --no -- memwarden --help", install.project), /Usage: memwarden/);
}

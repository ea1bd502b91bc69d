import { getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import { readRequirements } from "./lines";
import { at, keysOf, type Manifest, valuesOf } from "./manifest";

const CARGO_LISTS = ["dependencies", "dev-dependencies", "build-dependencies"];

export function readCargoToml(text: string): Manifest {
  const data = getStaticTOMLValue(parseTOML(text));
  const tables = [data, at(data, "workspace"), ...valuesOf(at(data, "target"))];
  return {
    dependencies: tables.flatMap((table) => CARGO_LISTS.flatMap((list) => keysOf(at(table, list)))),
    scripts: [],
  };
}

export function readPyproject(text: string): Manifest {
  const data = getStaticTOMLValue(parseTOML(text));
  const poetry = at(data, "tool", "poetry");
  const requirements = [
    at(data, "project", "dependencies"),
    at(data, "build-system", "requires"),
    at(data, "tool", "uv", "dev-dependencies"),
    ...valuesOf(at(data, "project", "optional-dependencies")),
    ...valuesOf(at(data, "dependency-groups")),
    ...valuesOf(at(data, "tool", "pdm", "dev-dependencies")),
  ].flat();
  const poetryNames = [poetry, ...valuesOf(at(poetry, "group"))]
    .flatMap((group) => [...keysOf(at(group, "dependencies")), ...keysOf(at(group, "dev-dependencies"))])
    .filter((name) => name !== "python");
  const lines = [...requirements, ...poetryNames].filter((entry) => typeof entry === "string");
  return {
    dependencies: readRequirements(lines.join("\n")).dependencies,
    scripts: [
      at(data, "project", "scripts"),
      at(poetry, "scripts"),
      at(data, "tool", "pdm", "scripts"),
      at(data, "tool", "poe", "tasks"),
    ].flatMap(keysOf),
  };
}

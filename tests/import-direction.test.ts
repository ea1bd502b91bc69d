import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

// Biome lets source import only what its package.json lists, so these lists settle the direction.

const MAY_IMPORT: Record<string, string[]> = {
  "apps/web": ["api", "engine", "formats", "language"],
  "apps/cli": ["client", "mcp", "formats", "language"],
  "packages/api": ["engine", "db", "embedder", "formats", "mcp", "client", "log"],
  "packages/engine": ["db", "embedder", "formats", "language", "log"],
  "packages/mcp": ["client"],
  "packages/formats": ["language"],
  "packages/client": [],
  "packages/db": ["log"],
  "packages/embedder": [],
  "packages/language": [],
  "packages/log": [],
};

const folders = ["apps", "packages"].flatMap((group) => readdirSync(group).map((name) => `${group}/${name}`));

function dependenciesOf(folder: string) {
  const { dependencies, optionalDependencies, peerDependencies } = JSON.parse(
    readFileSync(`${folder}/package.json`, "utf8"),
  );
  return Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies });
}

test.each(folders)("%s imports only the packages below it", (folder) => {
  const own = dependenciesOf(folder).flatMap((name) => /^@memwarden\/(.+)/.exec(name)?.[1] ?? []);
  expect(own.sort()).toEqual(MAY_IMPORT[folder]?.toSorted());
});

test.each([
  ["packages/engine", /^(next|react|@trpc\/)/],
  ["packages/formats", /^(next|react|@trpc\/|@prisma\/|pg$|undici)/],
  ["apps/web", /^(@prisma\/|pg$)/],
])("%s depends on nothing like %s", (folder, barred) => {
  expect(dependenciesOf(folder).filter((name) => barred.test(name))).toEqual([]);
});

test.each([
  // Its model and native code would otherwise be loaded wherever the engine is.
  ["packages/engine", "embedder"],
  // An operation that a page called itself would skip the door's limits and masking.
  ["apps/web", "engine"],
])("%s imports only types from the %s", (folder, name) => {
  const ofValues = new RegExp(`^(?:import|export) (?!type )[^;]*"@memwarden/${name}"`, "m");
  const sources = readdirSync(`${folder}/src`, { recursive: true, encoding: "utf8" }).filter((file) =>
    /\.tsx?$/.test(file),
  );
  expect(sources.filter((file) => ofValues.test(readFileSync(`${folder}/src/${file}`, "utf8")))).toEqual([]);
});

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildServer } from "./build-server.mjs";
import { BUILT_SERVER, IS_CHECKOUT } from "./environment.mjs";

/** Loads the bundle of packages/api/src/operator.ts, which a checkout first brings up to date. */
export function importOperator() {
  if (IS_CHECKOUT) buildServer();
  process.env.MEMWARDEN_BUNDLES = BUILT_SERVER;
  return import(pathToFileURL(join(BUILT_SERVER, "operator.mjs")).href);
}

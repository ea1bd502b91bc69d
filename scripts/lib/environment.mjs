// Every script loads this before it does anything.
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const WEB = join(ROOT, "apps", "web");
export const CLI = join(ROOT, "apps", "cli");
/** What the server runs from, in a checkout and in an installed package alike. */
export const BUILT_WEB = join(ROOT, "dist", "web");
export const BUILT_SERVER = join(ROOT, "dist", "server");
/** An installed package has no source to build from. */
export const IS_CHECKOUT = existsSync(join(ROOT, "pnpm-workspace.yaml"));

/** @param {string} [folder] */
export function readManifest(folder = ROOT) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/**
 * What npm installs beside the package, for its native code or its data files. The build holds all the rest.
 * @returns {string[]}
 */
export function installedPackages() {
  const { dependencies, optionalDependencies } = readManifest();
  return Object.keys({ ...dependencies, ...optionalDependencies });
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Makes MEMWARDEN_HOME and a model's folder absolute, since the server runs in another folder than the user's.
 * @param {string} [userFolder]
 */
export function resolveHome(userFolder = process.cwd()) {
  if (process.env.MEMWARDEN_HOME)
    process.env.MEMWARDEN_HOME = resolve(userFolder, process.env.MEMWARDEN_HOME);
  const model = process.env.MEMWARDEN_EMBEDDING_MODEL;
  if (model && (model.startsWith(".") || existsSync(resolve(userFolder, model, "config.json"))))
    process.env.MEMWARDEN_EMBEDDING_MODEL = resolve(userFolder, model);
}

/** @returns {{ host: string, port: number }} */
export function listenAddress() {
  const port = process.env.PORT || "7420";
  if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`PORT must be a number up to 65535, not "${port}".`);
  return { host: process.env.HOST || "127.0.0.1", port: Number(port) };
}

// Prisma needs require() of ES modules, which came in 20.19 and 22.12.
const [major, minor] = process.versions.node.split(".").map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  fail(
    `Memwarden needs Node.js 20.19+, 22.12+ or newer, and this is ${process.version}. Get it at https://nodejs.org.`,
  );
}

process.env.NEXT_TELEMETRY_DISABLED = "1";
process.env.CHECKPOINT_DISABLE = "1";

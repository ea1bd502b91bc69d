// Importing Node's modules would build a facade for each, which a hook cannot afford.
const { readFileSync, renameSync, statSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const { Script } = process.getBuiltinModule("node:vm");

/**
 * Loads a CommonJS bundle with V8's compiled code from an earlier run, which Node 20 does not keep by itself.
 * @param {URL} bundle
 */
export function loadCached(bundle) {
  const cache = new URL(`${bundle}.cache`);
  const isFresh = statSync(cache, { throwIfNoEntry: false })?.mtimeMs > statSync(bundle).mtimeMs;
  const script = new Script(`(function (module, require) {${readFileSync(bundle, "utf8")}\n})`, {
    filename: bundle.href,
    cachedData: isFresh ? readFileSync(cache) : undefined,
  });
  // By the end of a run, the functions that it needed are compiled too.
  if (!isFresh || script.cachedDataRejected) process.once("exit", () => save(script, cache));

  const module = { exports: {} };
  script.runInThisContext()(module, createRequire(bundle));
  return module.exports;
}

/**
 * @param {import("node:vm").Script} script
 * @param {URL} cache
 */
function save(script, cache) {
  try {
    const draft = new URL(`${cache}.${process.pid}`);
    writeFileSync(draft, script.createCachedData());
    renameSync(draft, cache);
  } catch {
    // An install that cannot be written to only starts more slowly.
  }
}

#!/usr/bin/env node
import { loadCached } from "./load-cached.mjs";

const args = process.argv.slice(2);

if (args[0] === "hook" && !args.includes("--help") && !args.includes("-h")) {
  // A hook runs on every prompt and must never fail the user's tool. It loads little, and builds nothing.
  try {
    const { runHook } = loadCached(new URL("../dist/hook.cjs", import.meta.url));
    await runHook(args.slice(1));
  } catch (error) {
    const unbuilt = error.code === "ENOENT";
    console.error(
      `memwarden hook: ${unbuilt ? "not built yet. Run `memwarden status` once." : error.message}`,
    );
  }
} else {
  const { buildCliIfMissing } = await import("../../../scripts/lib/build-cli.mjs");
  buildCliIfMissing();
  const { main } = await import("../dist/main.mjs");
  await main(args);
}

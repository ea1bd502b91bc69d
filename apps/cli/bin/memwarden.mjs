#!/usr/bin/env node
import { loadCached } from "./load-cached.mjs";

const { existsSync, readFileSync } = process.getBuiltinModule("node:fs");
const args = process.argv.slice(2);
const savedHelp = new URL("../dist/help.txt", import.meta.url);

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
} else if (args.length === 1 && ["--help", "-h"].includes(args[0]) && existsSync(savedHelp)) {
  // The build saved what the command prints.
  console.log(readFileSync(savedHelp, "utf8").trimEnd());
} else {
  const { buildCliIfMissing } = await import("../../../scripts/lib/build-cli.mjs");
  buildCliIfMissing();
  const { main } = await import("../dist/main.mjs");
  await main(args);
}

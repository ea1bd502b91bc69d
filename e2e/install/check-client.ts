import assert from "node:assert/strict";
import { cpSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Caller, Server } from "../support/server";
import { FACT } from "./check-server";
import { type Install, ROOT } from "./install";

const TSC = join(ROOT, "node_modules", "typescript", "bin", "tsc");
const STRICT = ["--strict", "--module", "nodenext", "--target", "es2022", "--pretty", "false"];
const FRAMEWORKS = ["ai", "zod", "@anthropic-ai/sdk", "@langchain/langgraph-checkpoint"];

/** Compiles and runs a user's programs: the client with nothing else installed, then the adapters. */
export function checkClient(install: Install, server: Server, reader: Caller): void {
  const env = { MEMWARDEN_URL: server.url, MEMWARDEN_KEY: reader.key };
  const compileAndRun = (name: string, ...flags: string[]): string => {
    cpSync(join(import.meta.dirname, "consumer", `${name}.mts`), join(install.project, `${name}.mts`));
    install.node([TSC, ...STRICT, ...flags, `${name}.mts`]);
    return install.node([`${name}.mjs`], env);
  };
  assert.equal(compileAndRun("client"), `${FACT}\nNOT_FOUND\n`);
  assert.equal(install.node(["--print", 'require("memwarden").Memwarden.name']), "Memwarden\n");

  for (const name of FRAMEWORKS) {
    const link = join(install.project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(ROOT, "packages", "client", "node_modules", name)), link, "junction");
  }
  // The frameworks' own declarations are not ours to check.
  assert.equal(
    compileAndRun("adapters", "--skipLibCheck"),
    "Loves spicy noodles\nrecall,remember,report\ntrue\n",
  );
}

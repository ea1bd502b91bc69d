import assert from "node:assert/strict";
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makePdf } from "../../packages/formats/src/documents/testing";
import { connectMcp } from "../../packages/mcp/src/testing/clients";
import type { Caller, Server } from "../support/server";
import { FACT } from "./check-server";
import type { Install } from "./install";

export async function checkDocuments(install: Install, server: Server, reader: Caller): Promise<void> {
  writeFileSync(join(install.project, "runbook.md"), "# Pager\n\nThe pager rotates on Tuesdays at noon.\n");
  const pdf = await makePdf((page) => page.text("The forklift is serviced every March."));
  writeFileSync(join(install.project, "manual.pdf"), pdf);
  install.run(["docs", "add", "runbook.md", "manual.pdf"], {
    MEMWARDEN_URL: server.url,
    MEMWARDEN_KEY: server.leadToken,
  });
  assert.match((await reader.recall("pager rotates", { sources: ["documents"] })).text, /Tuesdays/);
  assert.match((await reader.recall("forklift serviced", { sources: ["documents"] })).text, /March/);
}

/** Runs the very commands that `connect` wrote, as the tool would. */
export async function checkConnect(install: Install, server: Server): Promise<void> {
  const { project: cwd, env } = install;
  const config = (path: string) => JSON.parse(readFileSync(join(install.home, path), "utf8"));
  execFileSync("git", ["init", "--quiet"], { cwd });
  install.run(["login", "--url", server.url, "--token", server.leadToken]);
  install.run(["connect", "claude-code"]);
  assert.ok(install.run(["recall", "staging deployed"]).includes(FACT));

  const { command, args } = config(".claude.json").mcpServers.memwarden;
  assert.equal(args[0], install.bin);
  const mcp = await connectMcp({ command, args, cwd, env });
  const recalled = await mcp.call("recall", { query: "staging deployed" }).finally(mcp.close);
  assert.ok(recalled.text.includes(FACT));

  const hook: string = config(".claude/settings.json").hooks.UserPromptSubmit[0].hooks[0].command;
  const event = { hook_event_name: "UserPromptSubmit", cwd, prompt: "When is staging deployed?" };
  // A hook gives up quickly, as it may on a busy machine.
  const injects = (session_id: string): boolean =>
    execSync(hook, { cwd, env, input: JSON.stringify({ ...event, session_id }) }).includes(FACT);
  assert.ok(["a", "b", "c", "d", "e"].some(injects));
}

/** Commands that open the database themselves. The server must be stopped. */
export function checkRecovery(install: Install, server: Server): void {
  const env = { MEMWARDEN_HOME: server.home };
  const { file } = JSON.parse(install.run(["backup", install.scratch, "--json"], env));
  assert.equal(JSON.parse(install.run(["restore", file, "--json"], env)).teams, 1);
  assert.equal(JSON.parse(install.run(["rotate-secret", "--json"], env)).teams, 1);

  // It exits 1, since nothing answers at that address.
  const doctor = spawnSync(process.execPath, [install.bin, "doctor", "--json"], {
    cwd: install.home,
    env: { ...install.env, ...env, MEMWARDEN_URL: server.url, MEMWARDEN_EMBEDDINGS: "off" },
    encoding: "utf8",
  });
  const checks: { name: string; status: string }[] = JSON.parse(doctor.stdout).checks;
  for (const name of ["database", "secret", "keywordIndex"])
    assert.equal(checks.find((check) => check.name === name)?.status, "ok", doctor.stdout);
}

// Installs Memwarden outside the checkout, and uses each part that could be left behind. See docs/install.md.
import assert from "node:assert/strict";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { tinyModel, writeFiles } from "../../packages/embedder/src/testing/tiny-model";
import { Server } from "../support/server";
import { checkClient } from "./check-client";
import { checkConnect, checkDocuments, checkRecovery } from "./check-command";
import { checkFiles } from "./check-files";
import { checkMount } from "./check-mount";
import { checkEmbeddings, checkMainLoop, checkPages, FACT } from "./check-server";
import { Install, ROOT } from "./install";

const { values } = parseArgs({
  options: { git: { type: "boolean" }, tarball: { type: "string" }, keep: { type: "boolean" } },
});
const tarball = values.tarball && resolve(process.env.INIT_CWD ?? ".", values.tarball);
const given = values.git ? `git+${pathToFileURL(ROOT)}` : tarball;

const install = new Install();
const settings = { NODE_PATH: "", MEMWARDEN_EMBEDDINGS: "off", MEMWARDEN_EMBEDDING_MODEL: "" };
const server = new Server(settings, [install.bin, "serve"]);

try {
  await step("install", () => install.from(given ?? install.pack()));
  await step("the package's files", () => checkFiles(install));
  await step("serve", () => server.start());
  await step("pages and their assets", () => checkPages(server));
  const reader = await server.newAgent("reader");
  await step("write, approve, recall, trace", () => checkMainLoop(server, reader));
  await step("documents", () => checkDocuments(install, server, reader));
  await step("connect, MCP and the hook", () => checkConnect(install, server));
  await step("mount", () => checkMount(install, server, reader));
  await step("the client and its types", () => checkClient(install, server, reader));

  await server.kill();
  await step("recovery commands", () => checkRecovery(install, server));
  await step("a second start, with a local model", async () => {
    settings.MEMWARDEN_EMBEDDINGS = "local";
    settings.MEMWARDEN_EMBEDDING_MODEL = writeFiles(join(install.scratch, "model"), tinyModel().files);
    await checkEmbeddings(await server.start());
    assert.ok((await reader.recalled("when is staging deployed?")).includes(FACT));
  });
} finally {
  await server.dispose();
  if (values.keep) console.log(`The install is kept in ${install.project}`);
  else install.dispose();
}

/** A step answers with text when this machine made it stop short. */
async function step(name: string, check: () => unknown): Promise<void> {
  const startedAt = performance.now();
  const note = await check();
  const seconds = ((performance.now() - startedAt) / 1_000).toFixed(1);
  console.log(typeof note === "string" ? `- ${name} was skipped. ${note}` : `✓ ${name} (${seconds} s)`);
}

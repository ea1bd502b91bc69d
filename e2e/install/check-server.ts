import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import type { Caller, Server } from "../support/server";

export const FACT = "Staging is deployed from the main branch every weekday";

/** Each page is served with every script, style and font that it names. */
export async function checkPages(server: Server): Promise<void> {
  for (const path of ["/", "/setup", "/api-reference"]) {
    const page = await fetch(server.url + path);
    assert.equal(page.status, 200, path);
    const assets = new Set((await page.text()).match(/\/(?:_next\/static\/|icon\.svg)[^"\\]*/g));
    assert.ok([".js", ".css"].every((ending) => [...assets].some((asset) => asset.endsWith(ending))));
    for (const asset of assets) assert.equal((await fetch(server.url + asset)).status, 200, asset);
  }
}

export async function checkMainLoop(server: Server, reader: Caller): Promise<void> {
  const writer = await server.newAgent("writer");
  const written = await writer.write(FACT);
  assert.equal(written.outcome, "pending");
  assert.deepEqual(await reader.recalled("when is staging deployed?"), []);

  await server.lead.send("POST", `/proposals/${written.proposalId}/approve`, {});
  const { traceId } = await reader.recall("when is staging deployed?");
  const trace = await server.lead.send<{ items: { text: string }[] }>("GET", `/traces/${traceId}`);
  assert.deepEqual(
    trace.items.map((item) => item.text),
    [FACT],
  );
}

/** The model's thread has loaded the native runtime, and embedded all that was written. */
export async function checkEmbeddings(server: Server): Promise<void> {
  for (let waited = 0; ; waited++) {
    const { embeddings } = await server.lead.send<{ embeddings: { state: string; pending: number } }>(
      "GET",
      "/health",
    );
    if (embeddings.state === "ready" && embeddings.pending === 0) return;
    assert.ok(embeddings.state !== "unavailable" && waited < 600, JSON.stringify(embeddings));
    await setTimeout(200);
  }
}

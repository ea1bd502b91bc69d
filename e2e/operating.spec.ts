import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "@playwright/test";
import { Server } from "./support/server";

const MARK = "zebrafinch";

test("the built server logs no text, and finishes a write in flight when it is told to stop", async () => {
  test.slow();
  const server = new Server({ MEMWARDEN_LOG_LEVEL: "debug" });
  let log = "";
  server.onLog = (line) => {
    log += `${line}\n`;
  };
  try {
    await server.start();
    const agent = await server.newAgent("writer");
    for (const path of [`/memories/${MARK}?q=${MARK}`, `/${MARK}`, `/_next/static/${MARK}`, `/${MARK}%`]) {
      await fetch(server.url + path, { redirect: "manual" });
      // Next.js complains of this, in words that quote it.
      await fetch(server.url + path, { method: "POST", headers: { "next-action": MARK }, body: MARK });
    }
    expect(await (await fetch(`${server.url}/metrics`)).text()).toContain('route="/memories/[id]"');

    const headers = { authorization: `Bearer ${agent.key}`, expect: "100-continue" };
    const sending = request(`${server.url}/api/v1/memories`, { method: "POST", headers });
    await once(sending, "continue");
    const stopped = server.kill("SIGTERM");
    await expect.poll(() => log).toContain('"stopping"');
    sending.end(JSON.stringify({ text: `The ${MARK} depot opens at six`, store: "private" }));
    const [answer] = await once(sending, "response");
    await stopped;
    expect([answer.statusCode, server.exitCode]).toEqual([200, 0]);

    await server.start();
    expect(await agent.recalled(`${MARK} depot`)).toHaveLength(1);
    await server.kill("SIGINT");
    expect(server.exitCode).toBe(0);
  } finally {
    await server.dispose();
  }

  expect(log).not.toContain(MARK);
  const lines = (log.match(/^\{.*/gm) ?? []).map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ route: "/api/v1/memories", callerId: expect.any(String) }),
  );
  expect(lines).toContainEqual(expect.objectContaining({ msg: "stopped" }));
});

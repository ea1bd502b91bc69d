import { useServer } from "@memwarden/api/testing";
import { beforeAll, expect, test } from "vitest";
import { buildBin, newLaptop } from "../testing/laptop";

const server = useServer();
beforeAll(buildBin);

test("a subject is exported, previewed and erased, and its export does not bring it back", async () => {
  const { lead, a } = await server.newTeam();
  const { run, json, has } = newLaptop({ MEMWARDEN_URL: await server.url(), MEMWARDEN_KEY: lead.key });
  await a.write("Keeps a heron called Quillomar.", { subject: "buyer-7" });
  await a.write("Wants invoices on paper.", { subject: "buyer-8" });

  expect((await run(["export", "nobody.zip", "--subject", "byer-7"])).stderr).toContain("It is empty");
  expect(await run(["export", "theirs.zip", "--subject", "buyer-7"])).toMatchObject({ code: 0, stderr: "" });
  expect(has("web/theirs.zip")).toBe(true);
  expect((await run(["erase", "--subject", "buyer-7", "--dry-run"])).stdout).toContain(
    "Would erase, whole or in part: 1 memory",
  );
  expect(await json(["erase", "--subject", "buyer-7"])).toMatchObject({
    dryRun: false,
    counts: { memories: 1 },
  });
  await run(["import", "theirs.zip", "--agent", "a"]);

  expect((await server.dump()).filter((row) => /quillomar/i.test(row))).toEqual([]);
  expect(await a.recalled("invoices", { subject: "buyer-8" })).toHaveLength(1);
  expect((await run(["erase"])).stderr).toContain("exactly one");
});

test("what an agent erased of its own goes to nobody else through the team's older export", async () => {
  const { lead, a, b } = await server.newTeam();
  const { run, json } = newLaptop({ MEMWARDEN_URL: await server.url(), MEMWARDEN_KEY: lead.key });
  const say = (session: string, text: string, subject?: string) =>
    a.post(`/sessions/${session}/turns`, { turns: [{ role: "user", text }], subject });
  await a.write("The spare key is under the Flumpet statue.", { store: "private" });
  await a.write("The plotter needs a new belt.", { store: "private" });
  await say("s", "We met at the Flumpet statue. The lift was broken.");
  await say("t", "My ferret is Snorkelby.", "kim");
  await say("chat-ottershaw", "Where is my parcel?", "ottershaw");
  await json(["export", "before.zip"]);
  await a.post("/erasures", { text: "Flumpet" });
  await a.post("/erasures", { subject: "kim" });
  await lead.post("/erasures", { subject: "ottershaw" });

  await run(["import", "before.zip"]);
  await run(["import", "before.zip", "--agent", "b"]);
  expect((await server.dump()).filter((row) => /flumpet|snorkelby|ottershaw/i.test(row))).toEqual([]);
  expect(await b.recalled("plotter belt")).toHaveLength(1);
  expect(await b.recalled("lift broken", { sources: ["turns"] })).toHaveLength(1);
});

test("--agent takes a name, unless two agents have it", async () => {
  const { lead, a, b } = await server.newTeam();
  const { run, json } = newLaptop({ MEMWARDEN_URL: await server.url(), MEMWARDEN_KEY: lead.key });
  for (const agent of [a, b]) await agent.write("The spare key is under the statue.", { store: "private" });
  await server.db().agent.update({ where: { id: a.id }, data: { name: "scribe" } });

  const exported = await json(["export", "--to", "claude-code", "--agent", "scribe", "--private"]);
  expect(exported.files).toContainEqual(expect.objectContaining({ memories: 1 }));
  const erase = ["erase", "--text", "spare key", "--agent"];
  expect((await run([...erase, "scribe"], { env: { MEMWARDEN_KEY: b.key } })).code).toBe(6);
  expect(await json([...erase, "scribe"])).toMatchObject({ counts: { memories: 1 } });
  expect(await b.recalled("spare key")).toHaveLength(1);

  await lead.post("/agents", { name: b.id });
  expect(await json([...erase, b.id, "--dry-run"])).toMatchObject({ counts: { memories: 1 } });
  await server.db().agent.update({ where: { id: b.id }, data: { name: "scribe" } });
  expect((await run([...erase, "scribe"])).stderr).toContain("Several agents");
});

import { beforeAll, expect, onTestFinished, test } from "vitest";
import { createServices } from "../../../../packages/api/src/services/services";
import { readSettings } from "../../../../packages/api/src/services/settings";
import { handleAuth } from "../../../../packages/api/src/sign-in/handle-auth";
import { openDatabase } from "../../../../packages/db/src";
import { copyMigrated } from "../../../../packages/db/src/testing";
import { buildBin, newLaptop } from "../testing/laptop";

beforeAll(buildBin);

// With the server running, it is in e2e/sign-in.spec.ts.
test("reset-password lets the lead of MEMWARDEN_INIT_TOKEN into a server that was stopped", async () => {
  const laptop = newLaptop();
  const [home, dataDir] = [laptop.path(".memwarden"), laptop.path(".memwarden/database")];
  const settings = readSettings({
    MEMWARDEN_HOME: home,
    MEMWARDEN_INIT_TOKEN: "t".repeat(32),
    MEMWARDEN_EMBEDDINGS: "off",
  });
  const start = async () => createServices(await openDatabase({ dataDir }), settings);
  await copyMigrated(dataDir);
  await (await start()).database.close();

  const command = ["reset-password", "lead@memwarden.invalid", "--new-email", "Ana@example.com"];
  expect(await laptop.run([...command, "--stdin"], { input: "short\n" })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("10 characters"),
  });
  const { email, password } = await laptop.json(command);

  const services = await start();
  onTestFinished(services.database.close);
  const body = JSON.stringify({ email, password });
  const answer = await handleAuth(
    services,
    new Request("http://localhost/api/auth/sign-in/email", { method: "POST", body }),
  );
  expect([email, answer.status]).toEqual(["ana@example.com", 200]);
  expect(await services.system.db.auditEvent.count({ where: { action: "member.password_reset" } })).toBe(1);
}, 180_000);

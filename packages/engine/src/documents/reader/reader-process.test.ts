import { once } from "node:events";
import { forkProgram } from "@memwarden/db";
import { expect, test } from "vitest";
import { PROGRAM } from "./read-file";

test("the reader ends quietly when the server has gone before its answer", async () => {
  const reader = forkProgram(PROGRAM);
  reader.disconnect();
  expect(await once(reader, "exit")).toEqual([0, null]);
});

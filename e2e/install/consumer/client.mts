import { Memwarden, type RecallInput } from "memwarden";
import { MemwardenError } from "memwarden/client";

const memwarden = new Memwarden();
const input: RecallInput = { query: "when is staging deployed?", limit: 1 };
const { items } = await memwarden.recall(input);
console.log(items[0]?.text);

await memwarden.getMemory("missing").catch((error: unknown) => {
  if (error instanceof MemwardenError) console.log(error.code);
});

// @ts-expect-error A query is text, which only real types can tell.
export const wrong: RecallInput = { query: 7 };

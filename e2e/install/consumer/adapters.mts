import { memwardenTools } from "memwarden/client/ai-sdk";
import { memwardenMemory } from "memwarden/client/anthropic";
import { MemwardenStore } from "memwarden/client/langgraph";

const store = new MemwardenStore();
await store.put(["users", "ana"], "food", { note: "Loves spicy noodles" });
console.log((await store.get(["users", "ana"], "food"))?.value.note);

console.log(Object.keys(memwardenTools()).sort().join());

const listing = await memwardenMemory().view({ command: "view", path: "/memories" });
console.log(String(listing).includes("MEMORY.md"));

// @ts-expect-error A store is named by text, which only real types can tell.
export const wrong = () => new MemwardenStore({ store: 7 });

import type { ErasureCounts, ErasureInput, ErasureReceipt, Memwarden } from "@memwarden/client";
import { ask } from "../terminal/input";
import { count, type Report } from "../terminal/report";

const NOUNS: Record<keyof ErasureCounts, [one: string, many?: string]> = {
  memories: ["memory", "memories"],
  versions: ["version"],
  proposals: ["proposal"],
  sessions: ["session"],
  turns: ["turn"],
  logEntries: ["log entry", "log entries"],
  documents: ["document"],
  traces: ["trace"],
  findings: ["finding"],
  indexEntries: ["index entry", "index entries"],
  vectors: ["vector"],
  originals: ["encrypted original"],
};
const RELATIONS = { depends_on: "was derived from it", merged: "took it in", mentions: "mentions it" };

export async function runErase(
  client: Memwarden,
  input: ErasureInput,
  { asks }: { asks: boolean },
): Promise<Report> {
  if (asks && !input.dryRun) {
    const preview = await client.erasures.erase({ ...input, dryRun: true });
    if (!(await agrees(preview))) return { json: preview, lines: ["Nothing was erased."] };
  }
  const receipt = await client.erasures.erase(input);
  return { json: receipt, lines: linesOf(receipt) };
}

async function agrees(preview: ErasureReceipt): Promise<boolean> {
  console.error(linesOf(preview).join("\n"));
  return /^y(es)?$/i.test(await ask("This cannot be undone. Erase? [y/N] "));
}

function linesOf({ id, dryRun, reach, counts, memoryIds, derived }: ErasureReceipt): string[] {
  const parts = Object.entries(NOUNS).flatMap(([name, nouns]) => {
    const number = counts[name as keyof ErasureCounts];
    return number > 0 ? count(number, ...nouns) : [];
  });
  const lines = [
    parts.length > 0
      ? `${dryRun ? "Would erase" : "Erased"}, whole or in part: ${parts.join(", ")}.`
      : "Nothing holds this. Check the spelling.",
  ];
  if (dryRun) lines.push(...memoryIds.map((memoryId) => `  ${memoryId}`));
  if (derived.length > 0)
    lines.push(
      "These memories stay. Erase any that should not:",
      ...derived.map((one) => `  ${one.id} ${RELATIONS[one.relation]}`),
    );
  if (reach === "private")
    lines.push(
      "This reaches only private memory and sessions. A lead reaches the whole team, with --personal.",
    );
  return id ? [...lines, `Receipt: ${id}`] : lines;
}

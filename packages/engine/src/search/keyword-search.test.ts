import { termsOf } from "@memwarden/language/text/terms";
import fc from "fast-check";
import { expect, test } from "vitest";
import { archiveMemory } from "../memories/archive-memory";
import { editMemory } from "../memories/edit-memory";
import { restoreMemory } from "../memories/restore-memory";
import { writeMemory } from "../memories/write-memories";
import { approveProposal } from "../proposals/approve-proposal";
import { rejectProposal } from "../proposals/reject-proposal";
import { useAgent } from "../testing/use-agent";
import { indexItems } from "./index-items";
import { keywordSearch, loadShelves } from "./keyword-search";
import { termWorth, weighTerms } from "./weigh-terms";

const newAgent = useAgent();
const word = fc.constantFrom(
  ..."queue cache billing login deploy index worker schema 用户 登录 缓存".split(" "),
);
const sentence = fc.array(word, { minLength: 2, maxLength: 9 }).map((words) => words.join(" "));
const UNSCOPED = { project: null, subject: null };

test("after a random history, the index equals a recount of the memories", async () => {
  const { db, lead, agent } = await newAgent();
  const step = fc.record({
    text: sentence,
    store: fc.constantFrom("private", "team"),
    project: fc.constantFrom(undefined, "web"),
    entity: fc.constantFrom(undefined, "queue"),
    pick: fc.nat(),
    acts: fc.boolean(),
  });
  for (const { pick, acts, ...input } of fc.sample(step, { seed: 1, numRuns: 90 })) {
    const text = input.entity ? `queue worker ${input.text}` : input.text;
    await writeMemory(agent, { ...input, text, attribute: input.entity && "worker" });
    const memories = await db.memory.findMany({ include: { proposals: true }, orderBy: { id: "asc" } });
    const memory = memories[pick % memories.length];
    if (!memory) continue;
    const { id, status, versionId, claimKey, proposals } = memory;
    const proposal = { id: proposals[0]?.id ?? "" };
    if (status === "pending") await (acts && !claimKey ? approveProposal : rejectProposal)(lead, proposal);
    else if (status === "active" && acts)
      await editMemory(lead, { id, versionId, text: `${text} again`, approve: true });
    else if (status === "active") await archiveMemory(lead, { id });
    else if (status === "archived" && !claimKey) await restoreMemory(lead, { id });
  }

  const memories = await db.memory.findMany({ include: { version: true } });
  expect(new Set(memories.map((memory) => memory.status)).size).toBe(5);
  const shelves = await db.shelf.findMany({ include: { items: true } });
  for (const shelf of shelves) {
    const [type, storeId] = shelf.audience.split(":");
    const statuses = { store: ["active"], pending: ["pending"], past: ["superseded", "archived"] }[
      type ?? ""
    ];
    const held = memories.filter(
      (one) =>
        one.storeId === storeId &&
        (one.project ?? "") === shelf.project &&
        statuses?.includes(one.status) &&
        (type === "pending" || one.admittedAt),
    );
    const texts = held.map((one) => termsOf(one.version.text));
    const counts: Record<string, number> = {};
    for (const term of texts.flatMap((terms) => [...new Set(terms)])) counts[term] = (counts[term] ?? 0) + 1;
    const where = { shelfId: shelf.id };

    expect(shelf.items.map((item) => item.itemId).sort()).toEqual(held.map((one) => one.id).sort());
    expect(shelf).toMatchObject({ entries: held.length, length: texts.flat().length });
    expect(
      Object.fromEntries((await db.shelfTerm.findMany({ where })).map((row) => [row.term, row.entries])),
    ).toEqual(counts);
    expect(await db.posting.count({ where })).toBe(
      Object.values(counts).reduce((sum, count) => sum + count, 0),
    );
  }
  expect(shelves.length).toBeGreaterThan(6);
});

test("scores equal a brute-force BM25, also when only the rarest term finds the candidates", async () => {
  const { db, lead } = await newAgent();
  const texts = fc.sample(sentence, { seed: 2, numRuns: 120 });
  const items = texts.map((text, n) => ({ itemId: `${n}`, audience: `test:${n % 2}`, text, ...UNSCOPED }));
  await indexItems(db, lead.actor.teamId, items);
  const documents = texts.map(termsOf);
  const averageLength = documents.flat().length / documents.length;
  const bm25 = (terms: string[], document: string[]) =>
    terms.reduce((sum, term) => {
      const holders = documents.filter((other) => other.includes(term)).length;
      const idf = Math.log(1 + (documents.length - holders + 0.5) / (holders + 0.5));
      const frequency = document.filter((other) => other === term).length;
      const saturation = frequency + 1.2 * (0.25 + (0.75 * document.length) / averageLength);
      return sum + (termWorth(term) * idf * frequency * 2.2) / saturation;
    }, 0);

  for (const query of fc.sample(sentence, { seed: 3, numRuns: 10 })) {
    const terms = [...new Set(termsOf(query))];
    const shelves = await loadShelves(db, ["test:0", "test:1"], UNSCOPED, terms);
    const weighing = weighTerms(terms, shelves);
    const rarestLeads = {
      ...weighing,
      terms: weighing.terms.map((term, rank) => ({ ...term, leads: rank === 0 })),
    };

    for (const variant of [weighing, rarestLeads]) {
      const hits = await keywordSearch(db, { shelves, weighing: variant, limit: 10 });
      const best = documents
        .filter((document) => variant.terms.some(({ term, leads }) => leads && document.includes(term)))
        .map((document) => bm25(terms, document))
        .sort((first, second) => second - first);
      expect(hits.map((hit) => hit.bm25)).toEqual(best.slice(0, 10).map((score) => expect.closeTo(score, 9)));
      for (const hit of hits)
        expect(hit.bm25).toBeCloseTo(bm25(terms, documents[Number(hit.itemId)] ?? []), 9);
    }
  }
});

import { setTimeout } from "node:timers/promises";
import type { Dice } from "../../lib/dice";
import type { Ledger } from "./ledger";
import type { Call, Kind, Traffic } from "./traffic";

const IMPORT = { batches: 3, records: 8 };
const ATTRIBUTES = 8;
const SYLLABLES = [..."bdfgklmnprstvz"].flatMap((first) => [..."aeiou"].map((vowel) => first + vowel));

type Write = { text: string; store?: string; entity?: string; attribute?: string; value?: string };
type Written = { outcome: string; id?: string; proposalId?: string };

export interface Workplace {
  traffic: Traffic;
  ledger: Ledger;
  leadKey: string;
  expect(holds: boolean, otherwise: string): void;
}

/** An agent at work, with its lead at hand. Whatever is acknowledged to it goes into the ledger. */
export class Worker {
  private latest: { id: string; query: string } | undefined;

  constructor(
    private readonly place: Workplace,
    private readonly key: string,
    private readonly seat: number,
    readonly dice: Dice,
  ) {}

  think(longestMs: number): Promise<void> {
    return setTimeout(this.dice.below(longestMs));
  }

  async write(): Promise<void> {
    const name = this.word();
    const id = (await this.remember(this.fact(name)))?.id;
    if (id) this.latest = { id, query: `Where does ${name} run?` };
  }

  /** As a client does that repeats a request before the first is answered. */
  async writeTwice(): Promise<void> {
    const fact = this.fact();
    const [first, second] = await Promise.all([this.remember(fact), this.remember(fact)]);
    this.place.expect(!first || !second || first.id === second.id, "One text, sent twice, got two ids.");
  }

  async writeBatch(): Promise<void> {
    const mark = this.word();
    const items = Array.from({ length: 2 + this.dice.below(10) }, () => ({
      ...this.fact(),
      text: `${mark} ${this.word()} feeds ${this.word()} through ${this.word()}.`,
    }));
    this.place.ledger.batches.push({ mark, size: items.length });
    const insists = this.dice.chance(0.5);
    const answer = await this.send<{ items: Written[] }>("write", "/memories/batch", { items }, { insists });
    for (const [index, item] of items.entries()) this.note(item, answer?.items[index]);
  }

  /** A new value for one of a few attributes, which all agents share unless the store is private. */
  update(store = "private"): Promise<Written | undefined> {
    const [entity, value] = [`queue ${"ABCDEFGH"[this.dice.below(ATTRIBUTES)]}`, this.word()];
    return this.remember({
      text: `The broker of ${entity} is ${value}.`,
      entity,
      attribute: "broker",
      value,
      store,
    });
  }

  async proposeAndApprove(leads = 1): Promise<void> {
    const id = (await this.update("team"))?.proposalId;
    if (!id) return;
    const call = { key: this.place.leadKey, insists: this.dice.chance(0.5) };
    const answers = await Promise.all(
      Array.from({ length: leads }, () => this.send("approval", `/proposals/${id}/approve`, {}, call)),
    );
    const approvals = answers.filter(Boolean).length;
    if (approvals > 0) this.place.ledger.approvals.push({ id });
    this.place.expect(approvals <= 1, "One proposal was approved twice.");
  }

  async import(): Promise<void> {
    const start = { format: "markdown", source: "notes.md", total: IMPORT.batches * IMPORT.records };
    const started = await this.send<{ id: string }>("import", "/imports", start, { insists: true });
    for (let position = 0; started && position < start.total; position += IMPORT.records) {
      const items = Array.from({ length: IMPORT.records }, () => ({ ...this.fact(), source: start.source }));
      const path = `/imports/${started.id}/batches`;
      if (!(await this.send("import", path, { position, items }, { insists: true }))) return;
      this.place.ledger.imports.set(started.id, position + items.length);
    }
  }

  /** A whole session, in which the user states a preference that the agent does not save. */
  async converse(): Promise<void> {
    const session = await this.upload([
      { role: "user", text: `I prefer ${this.word()} for ${this.word()} reports.` },
      {
        role: "assistant",
        text: `Understood. I have opened the ${this.word()} folder, and will start there.`,
      },
    ]);
    if (session && (await this.send("upload", `/sessions/${session}/end`, {}, { insists: true })))
      this.place.ledger.lessons.push({ session });
  }

  /** A tool's long output, which fills a disk quickly. */
  async uploadBulk(): Promise<void> {
    await this.upload([{ role: "tool", text: Array.from({ length: 2_000 }, () => this.word()).join(" ") }]);
  }

  /** It gives way to requests, so under load it lasts for as long as it may. */
  async dream(maxSeconds = 3): Promise<{ sessions: number } | undefined> {
    type Dream = { changes: { id: string }[]; sessions: number };
    const dream = await this.send<Dream>(
      "dream",
      "/dreams",
      { maxSeconds, maxTokens: 10 ** 9 },
      { key: this.place.leadKey },
    );
    this.place.ledger.changes.push(...(dream?.changes ?? []).map(({ id }) => ({ id })));
    return dream;
  }

  /** Asks for its latest acknowledged write. */
  async recall(): Promise<void> {
    const { latest } = this;
    if (!latest) return this.write();
    type Recall = { traceId: string; items: { id: string }[] };
    const answer = await this.send<Recall>("recall", "/recall", { query: latest.query });
    if (!answer) return;
    this.place.ledger.traces.push({ id: answer.traceId });
    const isServed = answer.items.some(({ id }) => id === latest.id);
    this.place.expect(isServed, "A recall missed an acknowledged write.");
  }

  private async upload(said: { role: string; text: string }[]): Promise<string | undefined> {
    const session = this.word();
    const turns = said.map((turn, index) => ({ ...turn, ref: `turn-${index}` }));
    if (!(await this.send("upload", `/sessions/${session}/turns`, { turns }, { insists: true }))) return;
    this.place.ledger.turns.push(...turns.map(({ ref }) => ({ session, ref })));
    return session;
  }

  private async remember(write: Write): Promise<Written | undefined> {
    const written = await this.send<Written>("write", "/memories", write, { insists: this.dice.chance(0.5) });
    this.note(write, written);
    return written;
  }

  private note({ text }: Write, written: Written | undefined): void {
    if (written?.id) this.place.ledger.memories.push({ id: written.id, text });
    else this.place.expect(!written, `The gate answered "${written?.outcome}" to a plain fact.`);
  }

  private send<Answer>(
    kind: Kind,
    path: string,
    body: object,
    rest?: Partial<Call>,
  ): Promise<Answer | undefined> {
    return this.place.traffic.send({ kind, path, body, key: this.key, ...rest });
  }

  private fact(name = this.word()): Write {
    return { text: `The ${name} ${this.word()} runs on ${this.word()}.`, store: "private" };
  }

  /** It starts with the agent's own syllable, and is one of 10^11, so that no two texts are alike. */
  private word(): string {
    const rest = Array.from({ length: 6 }, () => this.dice.any(SYLLABLES));
    return [SYLLABLES[this.seat], ...rest].join("");
  }
}

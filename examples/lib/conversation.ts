import { randomUUID } from "node:crypto";
import { Memwarden, type RememberInput, type Scope, type SessionState } from "@memwarden/client";
import { memwardenTools } from "@memwarden/client/ai-sdk";
import { generateText, type ModelMessage, stepCountIs } from "ai";
import { configuredModel, type Model } from "./model";
import { show } from "./terminal";

const MAX_STEPS = 6;

/** One session of an agent: a brief at the start, memory on each message, and a flush at the end. */
export class Conversation {
  readonly #client = new Memwarden({ trigger: "example" });
  readonly #model = configuredModel();
  readonly #sessionId = randomUUID();
  readonly #history: ModelMessage[] = [];
  readonly #scope: Scope;
  #system: string;

  /** Every call carries `scope`. It comes from the program, never from the user or the model. */
  constructor(role: string, scope: Scope) {
    this.#system = role;
    this.#scope = scope;
  }

  async start(task?: string): Promise<void> {
    const { text } = await this.#client.brief({ ...this.#scope, sessionId: this.#sessionId, task });
    this.#system += `\n\n${text}`;
    show("brief", text || "Nothing is known yet.");
  }

  /** With no model to judge what is worth keeping, `lesson` is remembered. */
  async say(message: string, lesson?: RememberInput): Promise<void> {
    show("user", message);
    const reply = this.#model ? await this.#ask(this.#model, message) : await this.#act(message, lesson);
    show("agent", reply);
    await this.#client.addTurns(this.#sessionId, {
      ...this.#scope,
      model: this.#model?.modelId,
      turns: [
        { role: "user", text: message },
        { role: "assistant", text: reply },
      ],
    });
  }

  async saveState(state: SessionState): Promise<void> {
    const saved = await this.#client.saveState(this.#sessionId, { ...this.#scope, state, merge: true });
    show("state", JSON.stringify(saved.state));
  }

  async end(): Promise<void> {
    const { candidates } = await this.#client.flushSession(this.#sessionId, this.#scope);
    for (const { outcome, text } of candidates) show("flush", `${outcome}: ${text}`);
    await this.#client.endSession(this.#sessionId);
  }

  async #ask(model: Model, message: string): Promise<string> {
    this.#history.push({ role: "user", content: message });
    const { text, response } = await generateText({
      model,
      system: this.#system,
      messages: this.#history,
      tools: memwardenTools({
        ...this.#scope,
        client: this.#client,
        sessionId: this.#sessionId,
        model: model.modelId,
      }),
      stopWhen: stepCountIs(MAX_STEPS),
      onStepFinish: ({ content }) => {
        for (const part of content) {
          if (part.type === "tool-result") show(part.toolName, JSON.stringify(part.output));
          if (part.type === "tool-error") show(part.toolName, String(part.error));
        }
      },
    });
    this.#history.push(...response.messages);
    return text;
  }

  /** Makes the calls that a model would. */
  async #act(message: string, lesson: RememberInput | undefined): Promise<string> {
    const within = { ...this.#scope, sessionId: this.#sessionId };
    if (lesson) {
      const { outcome, reasons } = await this.#client.remember({
        ...lesson,
        ...within,
        evidence: "user_stated",
      });
      show("remember", [`${outcome}: ${lesson.text}`, ...reasons.map((reason) => reason.message)].join("\n"));
      return outcome === "refused" ? "I cannot keep that." : "Noted.";
    }
    const { text, items } = await this.#client.recall({ ...within, query: message });
    show("recall", text || "Nothing relevant.");
    return items[0] ? `From memory: ${items[0].text}` : "I have nothing on that yet.";
  }
}

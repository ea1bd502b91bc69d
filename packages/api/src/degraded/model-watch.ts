import type { LanguageModel, System } from "@memwarden/engine";
import type { Trouble } from "./degradation";
import type { Degradations } from "./degradations";

/** A third of the time after which a call is given up. */
const SLOW_MS = 30_000;
const PROBE_PAUSE_MS = { first: 2_000, longest: 30_000 };

/** The smallest call that shows whether a model answers, and in JSON. It holds nobody's text. */
export const PROBE: Parameters<LanguageModel>[0] = {
  system: "Answer with JSON only.",
  prompt: 'Answer with {"ok": true}.',
  maxTokens: 200,
  accepts: (answer) => /\{[^{}]*"\s*:[^{}]*\}/.test(answer),
};

/** Judges the language model by its calls. Those are rare, so while it is degraded it is also probed. */
export class ModelWatch {
  private calls = 0;
  private probes = 0;
  private probeAt = 0;

  constructor(
    private readonly system: System,
    private readonly degradations: Degradations,
  ) {}

  watching(model: LanguageModel): LanguageModel {
    const note = (trouble?: Trouble): void => this.degradations.note("language_model", trouble);
    return async (request) => {
      let slowness: Trouble | undefined;
      const late = setTimeout(() => {
        slowness = { cause: "slow" };
        note(slowness);
      }, SLOW_MS).unref();
      this.calls++;
      try {
        const answer = await model(request);
        note(request.accepts?.(answer) === false ? { cause: "nonsense" } : slowness);
        return answer;
      } catch (error) {
        note(slowness ?? troubleOf(error));
        throw error;
      } finally {
        this.calls--;
        clearTimeout(late);
      }
    };
  }

  async check(): Promise<void> {
    const now = (): number => this.system.now().getTime();
    if (!this.degradations.of("language_model")) [this.probes, this.probeAt] = [0, 0];
    else if (this.calls === 0 && now() >= this.probeAt) {
      await this.system.model?.(PROBE).catch(() => {});
      this.probeAt = now() + Math.min(PROBE_PAUSE_MS.first * 2 ** this.probes++, PROBE_PAUSE_MS.longest);
    }
  }
}

/** Only the status is kept: a service's words may quote another team's turns. */
export function troubleOf(error: unknown): Trouble {
  const status: unknown = Object(Object(error).cause).statusCode;
  if (typeof status !== "number") return { cause: "down" };
  return status < 300
    ? { cause: "nonsense" }
    : { cause: "down", detail: `It answered with status ${status}.` };
}

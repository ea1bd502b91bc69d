/** What the engine tells whoever watches the server. It is never given text. */
export interface Monitor {
  wrote(outcome: string): void;
  recalled(recall: { served: number; byMeaning: boolean }): void;
  embedderWasLate(): void;
  ran(job: string, result: "done" | "failed" | "stopped", seconds: number): void;
}

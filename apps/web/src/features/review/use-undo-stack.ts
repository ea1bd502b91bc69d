import { useState } from "react";

/** Something done in the queue: a decision, which the server undoes, or a regrouping. */
export interface Step {
  label: string;
  /** The proposal to return to. */
  id: string;
  decisionId?: string;
  /** The proposals that stood alone before. */
  alone: string[];
}

export interface UndoStack {
  last: Step | undefined;
  push(step: Step): void;
  pop(): void;
}

export function useUndoStack(): UndoStack {
  const [steps, setSteps] = useState<Step[]>([]);
  return {
    last: steps.at(-1),
    push: (step) => setSteps((earlier) => [...earlier, step]),
    pop: () => setSteps((earlier) => earlier.slice(0, -1)),
  };
}

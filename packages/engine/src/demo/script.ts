import type { z } from "zod";
import type { writeInput } from "../memories/draft";
import type { SessionState } from "../sessions/state";
import type { Seat } from "./story/cast";

// The vocabulary in which the story is written. Every `day` counts working days back from today, 0.

export interface Note extends Omit<z.input<typeof writeInput>, "observedAt" | "expiresAt" | "dependsOn"> {
  /** The name by which the rest of the story refers to this memory. */
  key?: string;
  derivedFrom?: string;
  /** Calendar days from today, so that the decay screens look the same on any date. */
  observedDaysAgo?: number;
  expiresInDays?: number;
  /** What the lead does if it becomes a proposal; approve by default. */
  review?: "wait" | { reject: string } | { edit: string };
}

export type Step =
  | { type: "turn"; role: "user" | "assistant" | "tool"; text: string; speaker?: string }
  | { type: "recall"; query: string }
  | { type: "write"; note: Note };

/** One session: a brief for the task, the steps, then its state and its end. */
export interface Scene {
  id: string;
  seat: Seat;
  day: number;
  task: string;
  project?: string;
  subject?: string;
  steps: Step[];
  state?: SessionState;
  /** Without one, the session stays open. */
  summary?: string;
}

/** A question that comes up on `day`, and now and then afterwards. */
export type Errand = [day: number, query: string, context: string];

export interface Routine {
  seat: Seat;
  project?: string;
  errands: Errand[];
}

export type Upkeep = { day: number; key: string } & (
  | { action: "confirm" | "archive" }
  | { action: "edit"; text: string }
);

/** A commit on a project's default branch that deletes a file. */
export interface Deletion {
  day: number;
  seat: Seat;
  project: string;
  path: string;
  commit: string;
}

type Details = Omit<Note, "text" | "kind">;

export const user = (text: string): Step => ({ type: "turn", role: "user", text });
export const assistant = (text: string): Step => ({ type: "turn", role: "assistant", text });
export const tool = (speaker: string, text: string): Step => ({ type: "turn", role: "tool", text, speaker });
export const ask = (query: string): Step => ({ type: "recall", query });

export function write(kind: string, text: string, details: Details = {}): Step {
  return { type: "write", note: { kind, text, ...details } };
}

/** A write of what the user has just said. */
export function stated(kind: string, text: string, details: Details = {}): Step {
  return write(kind, text, { evidence: "user_stated", trigger: "user_message", ...details });
}

/** A write that the gate should turn away. If it lets one through, the lead does. */
export function slip(text: string): Step {
  return write("fact", text, { review: { reject: "There is nothing new or lasting in this." } });
}

export function claim(entity: string, attribute: string, value: string): Details {
  return { entity, attribute, value };
}

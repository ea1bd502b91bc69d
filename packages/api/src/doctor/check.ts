import type { System } from "@memwarden/engine";
import { z } from "zod";
import type { Settings } from "../services/settings";

export const verdictSchema = z.object({
  status: z.enum(["ok", "warn", "fail", "skipped"]),
  message: z.string(),
  fix: z.string().optional(),
});
export type Verdict = z.infer<typeof verdictSchema>;

export const checkedSchema = z.object({ name: z.string(), ...verdictSchema.shape });
export type Checked = z.infer<typeof checkedSchema>;

export interface Patient {
  settings: Settings;
  system: System;
  /** Whose indexes are checked. */
  teamIds: string[];
}

export const REPAIR =
  "Run `memwarden doctor --repair`. The index is made again from the memories, which stay as they are.";

export const ok = (message: string): Verdict => ({ status: "ok", message });
export const warn = (message: string, fix: string): Verdict => ({ status: "warn", message, fix });
export const fail = (message: string, fix: string): Verdict => ({ status: "fail", message, fix });

export function sizeOf(bytes: number): string {
  return bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

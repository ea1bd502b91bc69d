import type { MemoryVersion } from "@memwarden/db";
import { scopeOf } from "../access/scope";
import { admit } from "../memories/admit";
import type { Ledger } from "../memories/ledger";
import { makeCurrent } from "../memories/make-current";
import type { MemoryRecord } from "../memories/record";
import { approval } from "../memories/trust";

/** Puts an approved version in force, and lets its memory in. The scope is saved too, since a reviewer may narrow it. */
export async function admitApproved(
  ledger: Ledger,
  { memory, version }: { memory: MemoryRecord; version: MemoryVersion },
  neighbours: MemoryRecord[],
  now: Date,
): Promise<void> {
  makeCurrent(ledger, memory, version, {
    also: { ...approval(now), ...scopeOf(memory) },
    action: "proposal.approved",
  });
  await admit(ledger, memory, neighbours);
}

import { isUtf8 } from "node:buffer";
import type { Scope } from "@memwarden/client";
import { projectNamed } from "@memwarden/mcp";
import { TRPCError } from "@trpc/server";

export function scopeOfHeaders(headers: Headers): Scope {
  const subject = textOf(headers, "X-Memwarden-Subject");
  // An unset variable in a client's config would otherwise leave the choice of customer to the model.
  if (subject === "") {
    const message = "X-Memwarden-Subject is empty. Name the subject, or leave the header out.";
    throw new TRPCError({ code: "BAD_REQUEST", message });
  }
  return { project: projectNamed(textOf(headers, "X-Memwarden-Project")), subject };
}

/** Headers carry bytes. Beyond ASCII, clients send either UTF-8 or percent-encoding. */
function textOf(headers: Headers, name: string): string | undefined {
  const sent = headers.get(name);
  if (sent === null) return undefined;
  const bytes = Buffer.from(sent, "latin1");
  const text = isUtf8(bytes) ? bytes.toString() : sent;
  try {
    return decodeURIComponent(text).trim();
  } catch {
    return text;
  }
}

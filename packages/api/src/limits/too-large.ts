import { LIMITS } from "@memwarden/formats/limits";
import { TRPCError } from "@trpc/server";

export function tooLarge(message: string): TRPCError {
  return new TRPCError({ code: "PAYLOAD_TOO_LARGE", message });
}

export function nestedTooDeep(what: string): TRPCError {
  return tooLarge(`${what} is nested more than ${LIMITS.nesting} levels deep. Flatten it.`);
}

import { LIMITS } from "@memwarden/formats/limits";
import { nestedTooDeep, tooLarge } from "./too-large";

/** The levels that tRPC and MCP put around an input. `checkStorable` later holds the input itself to the limit. */
const ENVELOPE = 4;
const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

/** Refuses JSON that would be costly to parse, in one pass that builds nothing. Whether it is valid is the parser's business. */
export function checkShape(json: Uint8Array): void {
  let [depth, values, isInString] = [0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) isInString = !isInString;
    else if (isInString) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (byte !== COMMA && ++depth > LIMITS.nesting + ENVELOPE) throw nestedTooDeep("The body");
      if (++values > LIMITS.bodyValues)
        throw tooLarge(`The body holds over ${LIMITS.bodyValues} values. Send it in parts.`);
    }
  }
}

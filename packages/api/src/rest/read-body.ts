import { promisify } from "node:util";
import { brotliDecompress, unzip } from "node:zlib";
import { LIMITS, MB } from "@memwarden/formats/limits";
import { TRPCError } from "@trpc/server";
import { checkShape } from "../limits/check-shape";
import { tooLarge } from "../limits/too-large";

const DECOMPRESSORS = new Map([
  ["gzip", promisify(unzip)],
  ["deflate", promisify(unzip)],
  ["br", promisify(brotliDecompress)],
]);
const MAX_DISCARDED_MB = 256;

/** It stops reading at the limit, whatever length the request claims, and stops decompressing there too. */
export async function readBytes(request: Request, maxMb: number, remedy: string): Promise<Buffer> {
  const maxBytes = maxMb * MB;
  const refusal = (): TRPCError => tooLarge(`The body is over ${maxMb} MB. ${remedy}.`);
  if (Number(request.headers.get("content-length")) > maxBytes) throw refusal();

  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > maxBytes) break;
    chunks.push(chunk);
  }
  if (size > maxBytes) {
    discardRest(request).catch(() => undefined);
    throw refusal();
  }

  const encoding = request.headers.get("content-encoding")?.trim().toLowerCase() || "identity";
  if (encoding === "identity") return Buffer.concat(chunks);
  const opened = await DECOMPRESSORS.get(encoding)?.(Buffer.concat(chunks), {
    maxOutputLength: maxBytes,
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ERR_BUFFER_TOO_LARGE") throw refusal();
  });
  if (opened) return opened;
  throw new TRPCError({
    code: "BAD_REQUEST",
    message:
      "The body cannot be opened by its Content-Encoding. Use gzip, deflate or br, or send it as it is.",
  });
}

/** Many clients read the answer only once they have sent everything, and would otherwise see a broken connection. */
async function discardRest({ body }: Request): Promise<void> {
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_DISCARDED_MB * MB) return;
  }
}

/** A body of JSON as text, within the limits. */
export async function readBody(request: Request): Promise<string> {
  const bytes = await readBytes(request, LIMITS.bodyMb, "Send it in parts");
  checkShape(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new TRPCError({
      code: "BAD_REQUEST",
      message: "The body is not valid UTF-8. Encode the JSON as UTF-8.",
    });
  }
}

/** Many clients send null for a field that they mean to leave out, so null counts as absent. */
export function parseJsonObject(text: string): object {
  if (text.trim() === "") return {};
  let body: unknown;
  try {
    body = JSON.parse(text, (_, value: unknown) => value ?? undefined);
  } catch (error) {
    // The parser's own message can quote the body, and with it a secret.
    const place = /at position \d+/.exec(String(error))?.[0] ?? "somewhere";
    throw new TRPCError({
      code: "BAD_REQUEST",
      message: `The body is not valid JSON: it breaks ${place}. Check its quotes and brackets.`,
    });
  }
  if (typeof body === "object" && body !== null && !Array.isArray(body)) return body;
  throw new TRPCError({
    code: "BAD_REQUEST",
    message: 'The body must be a JSON object, such as {"text": "…"}.',
  });
}

import { closeSync, openSync, readSync, statSync } from "node:fs";
import { parseJson } from "@memwarden/formats/transcripts/index";
import { digest } from "../digest";
import type { SessionState } from "./state";

const CHUNK_BYTES = 1 << 20;
/** A longer line is an image or a dump, and parsing it would take the whole time budget. */
const MAX_LINE_BYTES = 16 << 20;
const SEAL_BYTES = 512;
const NEWLINE = 10;

export interface RawLine {
  text: string;
  offset: number;
}

/** 0 for anything but a plain file: opening a pipe would hang. */
export function transcriptSize(path: string | undefined): number {
  try {
    const stats = statSync(path ?? "");
    return stats.isFile() ? stats.size : 0;
  } catch {
    return 0;
  }
}

export function transcriptBytes(path: string | undefined, start: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, transcriptSize(path) - start)));
  if (!path || buffer.length === 0) return buffer;
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    return buffer.subarray(0, readSync(file, buffer, 0, buffer.length, start));
  } catch {
    return Buffer.alloc(0);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** The next whole lines after the state's offset, which moves past them. Undefined at the end of the file. */
export function nextLines(state: SessionState): RawLine[] | undefined {
  // A file that was cut short or replaced is read again from its start.
  const start = state.seal === sealAt(state.transcript, state.offset) ? state.offset : 0;
  const bytes = wholeLines(state.transcript, start);
  if (bytes.length === 0) return undefined;

  const lines: RawLine[] = [];
  for (let from = 0; from < bytes.length; ) {
    const end = bytes.indexOf(NEWLINE, from) + 1 || bytes.length;
    if (end - from < MAX_LINE_BYTES)
      lines.push({ text: bytes.toString("utf8", from, end).trim(), offset: start + from });
    from = end;
  }
  state.offset = start + bytes.length;
  state.seal = sealAt(state.transcript, state.offset);
  return lines;
}

function wholeLines(path: string | undefined, start: number): Buffer {
  for (let length = CHUNK_BYTES; ; length *= 4) {
    const bytes = transcriptBytes(path, start, length);
    const end = bytes.lastIndexOf(NEWLINE) + 1;
    const isLast = bytes.length < length;
    // A last line without its newline may be half written, unless it parses.
    if (isLast) return parseJson(bytes.toString("utf8", end)) ? bytes : bytes.subarray(0, end);
    if (end > 0) return bytes.subarray(0, end);
    if (length >= MAX_LINE_BYTES) return bytes;
  }
}

function sealAt(path: string | undefined, offset: number): string {
  const length = Math.min(SEAL_BYTES, offset);
  return digest(transcriptBytes(path, offset - length, length));
}

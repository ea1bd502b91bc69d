import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { Failure } from "./failure";

/** The words of the command line, or else what is piped in. */
export async function textFrom(words: string[], name: string): Promise<string> {
  const isPiped = words.join() === "-" || (words.length === 0 && !process.stdin.isTTY);
  const given = (isPiped ? await text(process.stdin) : words.join(" ")).trim();
  if (!given) throw new Failure("usage", `The ${name} is missing. Give it as an argument, or on stdin.`);
  return given;
}

export async function ask(question: string, { secret = false } = {}): Promise<string> {
  const output = secret ? new Writable({ write: (_text, _encoding, done) => done() }) : process.stderr;
  const terminal = createInterface({ input: process.stdin, output, terminal: true });
  const closed = new AbortController();
  terminal.once("close", () => closed.abort());
  if (secret) process.stderr.write(question);
  try {
    return (await terminal.question(question, { signal: closed.signal })).trim();
  } catch {
    throw new Failure("usage", "Cancelled. Nothing was changed.");
  } finally {
    terminal.close();
    if (secret) process.stderr.write("\n");
  }
}

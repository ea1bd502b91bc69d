import { log } from "./log";

/**
 * Next.js and other libraries complain through the console, quoting URLs, headers and whole errors.
 * This logs the error, or else the place of the complaint, and drops the words. It answers with its undoing.
 */
export function captureConsole(): () => void {
  const { warn, error } = console;
  for (const level of ["warn", "error"] as const) {
    console[level] = (...parts: unknown[]) =>
      log[level]({ err: parts.find(hasStack) ?? new Error() }, "a library complained");
  }
  return () => Object.assign(console, { warn, error });
}

/** Not `instanceof`: an error may come from another realm. */
function hasStack(part: unknown): boolean {
  return typeof Object(part).stack === "string";
}

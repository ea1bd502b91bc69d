import { restates } from "./compare";

/** Whether `text` asserts what `known` does, in whatever words: surely, or only likely. */
export function resemblance(text: string, known: string): "sure" | "likely" | undefined {
  return restates(text, known) ? "sure" : undefined;
}

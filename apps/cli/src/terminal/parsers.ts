import { InvalidArgumentError } from "@commander-js/extra-typings";

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

export function fraction(text: string): number {
  if (!/^(0?\.\d+|0|1(\.0+)?)$/.test(text))
    throw new InvalidArgumentError("It must be a number from 0 to 1.");
  return Number(text);
}

/** For an option that may be given several times. */
export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

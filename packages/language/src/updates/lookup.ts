import { termsOf } from "../text/terms";
import { changeIn } from "./change";
import { optionsIn } from "./english/options";

const MAX_VALUE = 200;

/** The terms by which to find what a text may update. "We switched to pnpm" shares none with "We use npm", so rivals count too. */
export function termsOfUpdated(text: string): string[] {
  const rivals = optionsIn(changeIn(text)?.to?.slice(0, MAX_VALUE) ?? "")
    .filter(({ isState }) => !isState)
    .flatMap(({ family, index }) => family.options.filter((_, other) => other !== index))
    .flatMap(
      (option) =>
        option.source.match(/[a-z][a-z\d]+|\p{sc=Han}+/gu)?.filter((word) => word.search(option) >= 0) ?? [],
    );
  return [...new Set(termsOf([text, ...rivals].join("\n")))];
}

import { escaped } from "@memwarden/language/text/patterns";
import type { ReactNode } from "react";
import { WordDiff } from "@/components/ui/word-diff";

const LOOKS = { before: "bg-bad/15 text-bad", after: "bg-good/15 text-good", doubt: "bg-warn/15 text-ink" };

interface MarkedProps {
  text: string;
  value: string | null | undefined;
  as: keyof typeof LOOKS;
  /** The other side of the change. Its words tell what changed when the text does not hold the value. */
  other?: string;
}

/** A text with the value that a finding is about marked in it. */
export function Marked({ text, value, as, other }: MarkedProps): ReactNode {
  const match = value && new RegExp(`(?<![a-z])${escaped(value)}`, "i").exec(text);
  if (match)
    return (
      <>
        {text.slice(0, match.index)}
        <mark className={`rounded-sm ${LOOKS[as]}`}>{match[0]}</mark>
        {text.slice(match.index + match[0].length)}
      </>
    );
  if (!other || as === "doubt") return text;
  return as === "before" ? (
    <WordDiff before={text} after={other} side={as} />
  ) : (
    <WordDiff before={other} after={text} side={as} />
  );
}

import clsx from "clsx";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { hrefs } from "@/components/links";
import { WordDiff } from "@/components/ui/word-diff";
import type { DreamChange } from "./dream";

const LINES = {
  removed: { sign: "−", row: "bg-bad/5", ink: "text-bad" },
  added: { sign: "+", row: "bg-good/5", ink: "text-good" },
  same: { sign: "=", row: "bg-canvas", ink: "text-muted" },
};

export function ChangeDiff({ change: { type, text, before, memoryId } }: { change: DreamChange }): ReactNode {
  const removed = [...new Set(before)].filter((one) => one !== text);
  const isSame = type === "doubted" || before.includes(text);
  // Words are marked only where one text became another. A merge drops whole lines.
  const reworded = !isSame && removed.length === 1 ? removed[0] : undefined;
  return (
    <div className="overflow-hidden rounded-md border">
      {removed.map((one) => (
        <Line key={one} as="removed">
          {reworded ? <WordDiff before={one} after={text} side="before" /> : one}
        </Line>
      ))}
      <Line as={isSame ? "same" : "added"}>
        <Link href={hrefs.memory(memoryId)} prefetch={false} className="hover:text-accent hover:underline">
          {reworded ? <WordDiff before={reworded} after={text} side="after" /> : text}
        </Link>
      </Line>
    </div>
  );
}

function Line({ as, children }: { as: keyof typeof LINES; children: ReactNode }): ReactNode {
  const t = useTranslations("dreams.line");
  const { sign, row, ink } = LINES[as];
  return (
    <p className={clsx("flex gap-2.5 px-3 py-1.5", row)}>
      <span role="img" aria-label={t(as)} className={clsx("select-none font-mono", ink)}>
        {sign}
      </span>
      <span className="prose-text min-w-0">{children}</span>
    </p>
  );
}

import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { StatusBadge } from "@/components/badges";
import { hrefs } from "@/components/links";
import { useList } from "@/i18n/use-list";
import { useTerm } from "@/i18n/use-term";
import { OutcomeBadge } from "./outcomes";
import { RecordRow } from "./record-row";
import type { Entry } from "./types";

/** All that a memory says is shown whole, since the reviewer may approve it from here. */
export function EntryRow({ entry }: { entry: Entry }): ReactNode {
  const t = useTranslations();
  const list = useList();
  const term = useTerm();
  const { type, text, memory, targetId, outcome, turns, source, reasons } = entry;
  const href = memory?.proposalId ? hrefs.proposal(memory.proposalId) : targetId && hrefs[type](targetId);
  const notes = {
    why: memory?.why,
    howToApply: memory?.howToApply,
    anchors: list(memory?.anchors ?? []),
    description: memory?.description,
  };
  const traits = memory
    ? [term("kind", memory.kind), term("store", memory.store)]
    : type === "memory"
      ? []
      : [t(`imports.type.${type}`, { turns })];
  return (
    <RecordRow
      {...{ source, reasons, traits }}
      heading={memory?.heading}
      badge={
        memory && outcome !== "duplicate" ? (
          <StatusBadge status={memory.status} />
        ) : (
          <OutcomeBadge outcome={outcome} />
        )
      }
    >
      <p className="prose-text">
        {href ? (
          <Link href={href} prefetch={false} className="hover:text-accent hover:underline">
            {text}
          </Link>
        ) : (
          (text ?? (
            <span className="text-muted">
              {t(outcome === "refused" ? "imports.notTaken" : "imports.gone")}
            </span>
          ))
        )}
      </p>
      {(["why", "howToApply", "anchors", "description"] as const).map(
        (name) =>
          notes[name] && (
            <p key={name} className="prose-text text-[13px]">
              <span className="text-muted">{t(`imports.note.${name}`)}</span> {notes[name]}
            </p>
          ),
      )}
    </RecordRow>
  );
}

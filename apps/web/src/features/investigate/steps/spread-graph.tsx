import clsx from "clsx";
import { CornerDownRight } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { StatusBadge } from "@/components/badges";
import { ActorLink, hrefs, RowLink } from "@/components/links";
import { Subheading } from "@/components/ui/card";
import type { Memory } from "@/features/memories/types";
import type { Exposure } from "../types";
import { lineage } from "./lineage";

/** The graph keeps its size however far the memory went. The tables have the rest. */
const MOST = { nodes: 6, dots: 14, indents: 3 };
const ROW_HEIGHT = 68;
const DOTS = { answer: "bg-bad ring-2 ring-bad/30", live: "bg-series-4", ended: "bg-series-3" };

interface Node {
  id: string;
  content: ReactNode;
  /** A node below the first level hangs from the one above it, and not from the root. */
  depth?: number;
  isDashed?: boolean;
  weight?: number;
}

interface SpreadGraphProps {
  memory: Memory;
  exposure: Exposure;
  sessionId: string | null;
}

export function SpreadGraph({ memory, exposure, sessionId }: SpreadGraphProps): ReactNode {
  const t = useTranslations("investigate.spread");
  const { agents, sessions, derived, suggested } = exposure;
  const note = (text: string): ReactNode => <span className="text-muted">{text}</span>;
  const capped = (nodes: Node[], none: string): Node[] => {
    if (nodes.length === 0) return [{ id: "none", content: note(none), weight: 0 }];
    if (nodes.length <= MOST.nodes + 1) return nodes;
    const more = note(t("more", { count: nodes.length - MOST.nodes }));
    return [...nodes.slice(0, MOST.nodes), { id: "more", content: more }];
  };

  const readers = agents.map(({ id, name, reads }) => ({
    id,
    weight: 1 + (3 * reads) / (agents[0]?.reads ?? reads),
    content: (
      <div className="min-w-0 flex-1">
        <p className="flex justify-between gap-2 whitespace-nowrap">
          <ActorLink id={id} name={name} />
          {note(t("readCount", { count: reads }))}
        </p>
        <SessionDots sessions={sessions.filter(({ agentId }) => agentId === id)} answerId={sessionId} />
      </div>
    ),
  }));
  const descendants = lineage(memory.id, derived).map(({ id, text, status, depth }) => ({
    id,
    depth,
    content: (
      <>
        <RowLink href={hrefs.memory(id)}>{text}</RowLink>
        {status !== "active" && <StatusBadge status={status} />}
      </>
    ),
  }));
  const maybe = {
    id: "suggested",
    isDashed: true,
    content: note(t("suggestedCount", { count: suggested.length })),
  };

  return (
    <figure aria-label={t("graph")} className="p-4 text-[13px]">
      <div className="grid grid-cols-1 items-center gap-y-3 lg:grid-cols-[minmax(0,5fr)_minmax(0,3fr)_minmax(0,5fr)]">
        <div className="grid justify-items-start gap-1.5 rounded-lg border-2 border-bad/60 p-3 lg:order-2 lg:mt-6">
          <p className="line-clamp-5 font-medium wrap-anywhere">{memory.text}</p>
          <StatusBadge status={memory.status} />
        </div>
        <Branch side="right" title={t("receivedBy")} nodes={capped(readers, t("empty.agents"))} />
        <Branch
          side="left"
          title={t("ledTo")}
          nodes={[...capped(descendants, t("empty.derived")), ...(suggested.length > 0 ? [maybe] : [])]}
        />
      </div>
      <figcaption className="mt-2 flex flex-wrap justify-end gap-x-4 gap-y-1 text-muted text-xs">
        {(["answer", "live", "ended"] as const).map((kind) => (
          <span key={kind} className="flex items-center gap-1.5">
            <span aria-hidden className={clsx("size-2.5 rounded-full", DOTS[kind])} />
            {t(`dots.${kind}`)}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

function Branch({ side, title, nodes }: { side: "left" | "right"; title: string; nodes: Node[] }): ReactNode {
  const height = nodes.length * ROW_HEIGHT;
  return (
    <div className={side === "left" ? "lg:order-1" : "lg:order-3"}>
      <div className={clsx(side === "right" && "lg:pl-14")}>
        <Subheading>{title}</Subheading>
      </div>
      <div className={clsx("flex", side === "left" && "flex-row-reverse")}>
        <svg
          aria-hidden="true"
          width={56}
          height={height}
          className={clsx("shrink-0 max-lg:hidden", side === "left" && "-scale-x-100")}
        >
          {nodes.map(({ id, depth, isDashed, weight = 2 }, index) => {
            const y = (index + 0.5) * ROW_HEIGHT;
            return (
              !depth && (
                <path
                  key={id}
                  d={`M0 ${height / 2}C28 ${height / 2} 28 ${y} 56 ${y}`}
                  strokeWidth={weight}
                  strokeDasharray={isDashed ? "4 4" : undefined}
                  className={clsx(
                    "fill-none",
                    isDashed ? "stroke-series-3" : side === "left" ? "stroke-series-2" : "stroke-series-1",
                  )}
                />
              )
            );
          })}
        </svg>
        <ul aria-label={title} className="min-w-0 flex-1">
          {nodes.map(({ id, content, depth = 0, isDashed }) => (
            <li
              key={id}
              className="flex items-center gap-1 py-1"
              style={{ height: ROW_HEIGHT, paddingLeft: Math.min(depth, MOST.indents) * 12 }}
            >
              {depth > 0 && <CornerDownRight aria-hidden className="size-4 shrink-0 text-series-2" />}
              <div
                className={clsx(
                  "flex h-full min-w-0 flex-1 items-center justify-between gap-2 rounded-md border border-edge px-3",
                  isDashed && "border-dashed",
                )}
              >
                {content}
              </div>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

/** A dot for each session. The table is the keyboard's and the screen reader's way to them. */
function SessionDots({
  sessions,
  answerId,
}: {
  sessions: Exposure["sessions"];
  answerId: string | null;
}): ReactNode {
  const t = useTranslations("investigate.spread");
  const urgency = ({ id, live }: (typeof sessions)[number]): number => (id === answerId ? 2 : Number(live));
  const shown = sessions.toSorted((first, second) => urgency(second) - urgency(first)).slice(0, MOST.dots);
  return (
    <p className="mt-1 flex items-center justify-between gap-2 whitespace-nowrap text-muted">
      <span aria-hidden className="-ml-0.5 flex items-center gap-1 overflow-hidden p-0.5">
        {shown.map(({ id, name, live }) => (
          <Link
            key={id}
            href={hrefs.session(id)}
            prefetch={false}
            tabIndex={-1}
            title={name}
            className={clsx(
              "size-2.5 shrink-0 rounded-full",
              DOTS[id === answerId ? "answer" : live ? "live" : "ended"],
            )}
          />
        ))}
        {sessions.length > shown.length && (
          <span className="text-xs leading-none">+{sessions.length - shown.length}</span>
        )}
      </span>
      {t("sessionCount", { count: sessions.length })}
    </p>
  );
}

"use client";

import clsx from "clsx";
import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { Card } from "@/components/ui/card";

/** A list beside what is selected in it. On a phone the selection comes first. */
export function Split({
  list,
  viewKey,
  children,
}: {
  list: ReactNode;
  viewKey: string | null;
  children: ReactNode;
}): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  // The next selection is read from its top, however far the last one was scrolled.
  useLayoutEffect(() => {
    if (viewKey && frame.current && frame.current.getBoundingClientRect().top < 0)
      frame.current.scrollIntoView();
  }, [viewKey]);
  return (
    <div
      ref={frame}
      className={clsx(
        "grid scroll-mt-2 grid-cols-1 items-start gap-4 [overflow-anchor:none]",
        children && "lg:grid-cols-[minmax(0,1fr)_minmax(0,2fr)]",
      )}
    >
      <Card flush className="overflow-hidden max-lg:order-last lg:sticky lg:top-2">
        {list}
      </Card>
      {children && (
        <Card flush key={viewKey}>
          {children}
        </Card>
      )}
    </div>
  );
}

export function SplitList({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul aria-label={label} className="relative max-h-[calc(100dvh-13rem)] divide-y overflow-y-auto">
      {children}
    </ul>
  );
}

export function SplitRow({
  isSelected,
  onSelect,
  children,
}: {
  isSelected: boolean;
  onSelect(): void;
  children: ReactNode;
}): ReactNode {
  const row = useRef<HTMLLIElement>(null);
  // Only the list follows the selection, with room for the next row. `scrollIntoView` would move the page too.
  useEffect(() => {
    const [item, list] = [row.current, row.current?.parentElement];
    if (!isSelected || !item || !list) return;
    const lowest = item.offsetTop + item.offsetHeight * 2 - list.clientHeight;
    list.scrollTop = Math.min(item.offsetTop, Math.max(lowest, list.scrollTop));
  }, [isSelected]);
  return (
    <li ref={row}>
      <button
        type="button"
        aria-current={isSelected}
        onClick={onSelect}
        className={clsx(
          "grid w-full grid-cols-1 gap-1 py-2.5 pr-4 pl-3.5 text-left -outline-offset-2",
          selectable(isSelected),
          !isSelected && "hover:bg-raised/60",
        )}
      >
        {children}
      </button>
    </li>
  );
}

export function selectable(isSelected: boolean): string {
  return clsx("border-l-2", isSelected ? "border-l-accent bg-accent/5" : "border-l-transparent");
}

"use client";

import { useFormatter, useNow, useTranslations } from "next-intl";
import type { ReactNode } from "react";

/** A time, relative unless asked otherwise. Hovering gives the local time and UTC. */
export function Time({
  value,
  as = "relative",
}: {
  value: string;
  as?: "relative" | "date" | "full" | "clock";
}): ReactNode {
  const format = useFormatter();
  useNow({ updateInterval: 60_000 });
  const date = new Date(value);
  const full = format.dateTime(date, { dateStyle: "medium", timeStyle: "short" });
  const shown = {
    relative: () => format.relativeTime(date, new Date()),
    date: () => format.dateTime(date, { dateStyle: "medium" }),
    clock: () => format.dateTime(date, { timeStyle: "short" }),
    full: () => full,
  }[as]();
  return (
    <time dateTime={value} title={`${full}\n${value}`} className="whitespace-nowrap">
      {shown}
    </time>
  );
}

export function TimeOrNever({ value }: { value: string | null | undefined }): ReactNode {
  const t = useTranslations("common");
  return <span className="text-muted">{value ? <Time value={value} /> : t("never")}</span>;
}

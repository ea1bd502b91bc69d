import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TextLink } from "../links";

export interface LinkedPoint {
  label: string;
  links: { label: string; href: string }[];
}

/** What a click on a chart leads to, for the keyboard, a screen reader or a thumb. */
export function ChartLinks({ points }: { points: LinkedPoint[] }): ReactNode {
  const t = useTranslations("charts");
  const linked = points.filter(({ links }) => links.length > 0);
  if (linked.length === 0) return null;
  return (
    <details className="mt-2 text-[13px]">
      <summary className="w-fit py-0.5 text-muted hover:text-ink">{t("links")}</summary>
      <ul className="relative mt-1 max-h-56 divide-y overflow-y-auto">
        {linked.map(({ label, links }) => (
          <li key={label} className="flex flex-wrap gap-x-4 gap-y-1 px-1 py-1.5">
            <span className="w-24 shrink-0 wrap-anywhere">{label}</span>
            {links.map((link) => (
              <TextLink key={link.href} href={link.href}>
                <span className="sr-only">{label} </span>
                {link.label}
              </TextLink>
            ))}
          </li>
        ))}
      </ul>
    </details>
  );
}

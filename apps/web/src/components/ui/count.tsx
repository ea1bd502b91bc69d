import { useFormatter } from "next-intl";
import type { ReactNode } from "react";

/** A number as the page's language writes it, whatever the browser's is. */
export function Count({ value }: { value: number }): ReactNode {
  return useFormatter().number(value);
}

import type { ReactNode } from "react";

/** For the `<code>` tag of a message. */
export function code(text: ReactNode): ReactNode {
  return <code className="figure inline-block max-w-full text-ink">{text}</code>;
}

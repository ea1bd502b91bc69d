import type { ReactNode } from "react";

const SHOWN_LENGTH = 8;

export function Commit({ hash }: { hash: string }): ReactNode {
  return (
    <code className="figure" title={hash}>
      {hash.slice(0, SHOWN_LENGTH)}
    </code>
  );
}

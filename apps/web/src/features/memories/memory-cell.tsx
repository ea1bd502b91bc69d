import type { ReactNode } from "react";
import { FlagBadges, ScopeBadges } from "@/components/badges";
import { hrefs, RowLink } from "@/components/links";
import { Badges } from "@/components/ui/badge";
import type { Memory } from "./types";

export function MemoryCell({ memory }: { memory: Memory }): ReactNode {
  return (
    <div className="grid justify-items-start gap-1">
      <RowLink href={hrefs.memory(memory.id)}>{memory.text}</RowLink>
      <Badges>
        <FlagBadges flags={memory.flags} except={memory.status} />
        <ScopeBadges scope={memory} />
      </Badges>
    </div>
  );
}

import Link from "next/link";
import type { ReactNode } from "react";
import { hrefs } from "@/components/links";
import { Subheading } from "@/components/ui/card";
import { Provenance } from "@/features/memories/provenance";
import type { Memory } from "@/features/memories/types";

export function Sides({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid gap-3 md:auto-cols-fr md:grid-flow-col">{children}</div>;
}

interface SideProps {
  heading: string;
  memory: Memory;
  action?: ReactNode;
  /** Its text, marked. */
  children: ReactNode;
}

/** One of the memories that a finding sets against each other. */
export function Side({ heading, memory, action, children }: SideProps): ReactNode {
  return (
    <fieldset
      aria-label={heading}
      className="flex min-w-0 flex-col items-start gap-1.5 rounded-md bg-canvas p-3"
    >
      <Subheading>{heading}</Subheading>
      <Link
        href={hrefs.memory(memory.id)}
        prefetch={false}
        className="prose-text -mt-2 line-clamp-6 text-[15px] hover:text-accent hover:underline"
      >
        {children}
      </Link>
      <Provenance memory={memory} />
      {action && <span className="mt-auto pt-1.5">{action}</span>}
    </fieldset>
  );
}

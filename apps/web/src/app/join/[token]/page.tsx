import type { ReactNode } from "react";
import { JoinScreen } from "@/features/entry/join-screen";
import { currentVisitor } from "@/lib/current-visitor";
import { titled } from "@/lib/titled";

export const generateMetadata = titled("join");

export default async function Page({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const visitor = await currentVisitor();
  return (
    <JoinScreen
      token={(await params).token}
      isSignedIn={visitor.workspace !== undefined || visitor.isSignedIn}
      provider={visitor.workspace ? undefined : visitor.provider}
    />
  );
}

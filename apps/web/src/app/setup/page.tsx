import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { SetupScreen } from "@/features/entry/setup-screen";
import { currentVisitor } from "@/lib/current-visitor";
import { titled } from "@/lib/titled";

export const generateMetadata = titled("setup");

export default async function Page(): Promise<ReactNode> {
  const visitor = await currentVisitor();
  if (visitor.workspace || visitor.setup === "ready") redirect("/");
  return <SetupScreen token={visitor.setupToken} />;
}

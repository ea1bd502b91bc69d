import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { SignInScreen } from "@/features/entry/sign-in-screen";
import { Shell } from "@/features/shell/shell";
import { currentVisitor } from "@/lib/current-visitor";

export default async function DashboardLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const visitor = await currentVisitor();
  if (visitor.workspace) return <Shell workspace={visitor.workspace}>{children}</Shell>;
  if (visitor.setup !== "ready") redirect("/setup");
  // Shown in place, so that a shared link still leads to its page after signing in.
  return <SignInScreen hasNoTeam={visitor.isSignedIn} provider={visitor.provider} />;
}

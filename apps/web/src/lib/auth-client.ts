import { createAuthClient } from "better-auth/client";
import { loadPage } from "./page-load";

const auth = createAuthClient();

export async function signIn(email: string, password: string): Promise<void> {
  const { error } = await auth.signIn.email({ email, password });
  if (error) throw new Error(error.message ?? error.statusText);
}

export async function signOut(): Promise<void> {
  await auth.signOut();
  loadPage("/");
}

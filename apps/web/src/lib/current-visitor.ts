import { getServices, type Visitor, visitorOf } from "@memwarden/api";
import { cookies, headers } from "next/headers";
import { TEAM_COOKIE } from "./team-cookie";

export async function currentVisitor(): Promise<Visitor> {
  // Reading the request first marks the page as dynamic, so a build never opens the database.
  const requestHeaders = await headers();
  const teamId = (await cookies()).get(TEAM_COOKIE)?.value;
  return visitorOf(await getServices(), requestHeaders, teamId);
}

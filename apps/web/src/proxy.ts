import { hostProblem, pageHeaders, type Site, siteOf, siteSettings, withoutEmpty } from "@memwarden/api/site";
import { type NextRequest, NextResponse } from "next/server";

// The API's doors check the Host themselves: Next.js would hold each body here, and cut a long one short.
export const config = { matcher: "/((?!api/|_next/static/).*)" };

let site: Site | undefined;

/** Runs before every page. Next.js reads the nonce from the request's policy, and puts it on its scripts. */
export function proxy(request: NextRequest): Response {
  site ??= siteOf(siteSettings.parse(withoutEmpty(process.env)));
  const problem = hostProblem(site, request.headers);
  if (problem)
    return new Response(problem, { status: 403, headers: { "Content-Type": "text/plain; charset=utf-8" } });

  const nonce = btoa(crypto.randomUUID());
  const headers = pageHeaders(site, nonce, process.env.NODE_ENV === "development");
  const passedOn = new Headers(request.headers);
  for (const [name, value] of Object.entries({ ...headers, "x-nonce": nonce })) passedOn.set(name, value);
  return NextResponse.next({ headers, request: { headers: passedOn } });
}

import { type BrowserContext, expect, test } from "@playwright/test";

/** A file with two servers asks twice. */
const watched = new WeakSet<BrowserContext>();

/** Fails the test for anything that the content security policy stops, even where the page hides it. */
export async function watchPolicy(context: BrowserContext): Promise<BrowserContext> {
  if (watched.has(context)) return context;
  watched.add(context);
  await context.exposeFunction("reportViolation", (violation: string) =>
    expect.soft(violation, "The content security policy was violated").toBe(""),
  );
  await context.addInitScript(`addEventListener("securitypolicyviolation", (event) => reportViolation(
    [location.pathname, event.violatedDirective, event.blockedURI, event.sourceFile].join(" ")))`);
  return context;
}

/** For every page of a file's tests. A test that needs no browser still starts none. */
export function usePolicyWatch(): void {
  test.use({ context: async ({ context }, use) => use(await watchPolicy(context)) });
}

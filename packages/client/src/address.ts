import { MemwardenError } from "./memwarden-error";

/** The server's address, without a final slash or `/api/v1`. */
export function serverUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    // It is not quoted, since it may hold a password or a misplaced key.
    throw new MemwardenError(
      "BAD_INPUT",
      "The server's URL must begin with http:// or https:// and hold no login, as in http://127.0.0.1:7420.",
    );
  }
  return url.origin + url.pathname.replace(/(\/api\/v1)?\/*$/, "");
}

/** Fills a route's `{id}`. */
export function pathOf(route: string, id: string | undefined): string {
  if (!route.includes("{id}")) return route;
  // URLs resolve "." and ".." even when they are percent-encoded, so the call would reach another route.
  if (!id || id === "." || id === ".." || !id.isWellFormed()) {
    throw new MemwardenError(
      "BAD_INPUT",
      `${JSON.stringify(id)} cannot be an id in ${route}. Use well-formed text other than "", "." and "..".`,
    );
  }
  return route.replace("{id}", encodeURIComponent(id));
}

export function queryOf(fields: object = {}): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== null);
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

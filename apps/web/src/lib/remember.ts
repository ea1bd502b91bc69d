/** Keeps a choice for a year, where the server sees it on the next page load. */
export function remember(cookie: string, value: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a server on a LAN may lack
  document.cookie = `${cookie}=${value}; path=/; max-age=31536000; samesite=lax`;
}

let isLoading = false;

/** Loads a page afresh. The first call wins, since leaving a team also makes its open queries fail. */
export function loadPage(href?: string): void {
  if (isLoading) return;
  isLoading = true;
  if (href) location.assign(href);
  else location.reload();
}

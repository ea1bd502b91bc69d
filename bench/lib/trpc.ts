import type { Stage } from "./stage";

/** One of the dashboard's own queries, as the lead. Its dates arrive as text. */
export async function query<T>(
  { server, lead }: Pick<Stage, "server" | "lead">,
  path: string,
  input: object = {},
): Promise<T> {
  const search = new URLSearchParams({ input: JSON.stringify(input) });
  const response = await fetch(`${server.url}/api/trpc/${path}?${search}`, {
    headers: { authorization: `Bearer ${lead.key}` },
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return ((await response.json()) as { result: { data: T } }).result.data;
}

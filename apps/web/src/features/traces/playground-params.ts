import { createSerializer, parseAsBoolean, parseAsIsoDateTime, parseAsString } from "nuqs";

export const PLAYGROUND_PARAMS = {
  agentId: parseAsString,
  query: parseAsString,
  project: parseAsString,
  subject: parseAsString,
  asOf: parseAsIsoDateTime,
  turns: parseAsBoolean.withDefault(false),
};

/** A longer query would not fit in a URL. */
export const MAX_QUERY_LENGTH = 800;

const serialize = createSerializer(PLAYGROUND_PARAMS);

export function playgroundHref({
  agentId,
  query,
  project,
  subject,
}: {
  agentId: string;
  query?: string;
  project?: string | null;
  subject?: string | null;
}): string {
  return serialize("/playground", {
    agentId,
    query: query?.slice(0, MAX_QUERY_LENGTH).toWellFormed(),
    project,
    subject,
  });
}

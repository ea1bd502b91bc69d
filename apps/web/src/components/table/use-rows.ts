import type { Page } from "@memwarden/engine";
import {
  keepPreviousData,
  type UseQueryOptions,
  type UseQueryResult,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";

/** A query of the API's that takes `tableFields`. */
interface Procedure<Input, Answer> {
  "~types": { input: Input; output: Answer };
  queryOptions: unknown;
}

/** The page of a table that is shown, and the way to all the others. */
export interface Rows<Answer> {
  query: UseQueryResult<Answer>;
  loadPage(place: { page: number; pageSize: number }): Promise<Answer>;
}

export function useRows<Input, Answer extends Page<unknown>>(
  procedure: Procedure<Input, Answer>,
  input: NoInfer<Input>,
  options: Pick<UseQueryOptions<NoInfer<Answer>>, "refetchInterval"> = {},
): Rows<Answer> {
  const client = useQueryClient();
  // tRPC's own signature is a set of overloads, which a generic function cannot choose among.
  const optionsFor = procedure.queryOptions as (input: Input) => UseQueryOptions<Answer>;
  return {
    query: useQuery({ ...optionsFor(input), ...options, placeholderData: keepPreviousData }),
    loadPage: (place) => client.fetchQuery({ ...optionsFor({ ...input, ...place }), gcTime: 0 }),
  };
}

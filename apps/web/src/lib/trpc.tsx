"use client";

import type { AppRouter } from "@memwarden/api";
import { LIMITS } from "@memwarden/formats/limits";
import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createTRPCClient, httpBatchLink, isTRPCClientError } from "@trpc/client";
import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import { createTRPCContext } from "@trpc/tanstack-react-query";
import { type ReactNode, useState } from "react";
import { loadPage } from "./page-load";

export type Outputs = inferRouterOutputs<AppRouter>;
export type Inputs = inferRouterInputs<AppRouter>;

const { TRPCProvider, useTRPC, useTRPCClient } = createTRPCContext<AppRouter>();

export { useTRPC, useTRPCClient };

/** The HTTP status of the server's refusal; none when it could not be reached. */
export function statusOf(error: unknown): number | undefined {
  return isTRPCClientError<AppRouter>(error) ? error.data?.httpStatus : undefined;
}

export function isUnreachable(error: unknown): boolean {
  return isTRPCClientError(error) && statusOf(error) === undefined;
}

function createQueryClient(): QueryClient {
  const client: QueryClient = new QueryClient({
    defaultOptions: {
      // The server is often on this very machine, so being offline says nothing about reaching it.
      queries: {
        networkMode: "always",
        retry: (failures, error) => failures < 1 && (statusOf(error) ?? 500) >= 500,
      },
      mutations: { networkMode: "always" },
    },
    // A lapsed sign-in reloads the page, which then asks for the password.
    queryCache: new QueryCache({ onError: (error) => void (statusOf(error) === 401 && loadPage()) }),
    // One change can show on any screen, and a refusal often means that the screen was stale.
    mutationCache: new MutationCache({ onSettled: () => void client.invalidateQueries() }),
  });
  return client;
}

export function ApiProvider({ teamId, children }: { teamId?: string; children: ReactNode }): ReactNode {
  const [queryClient] = useState(createQueryClient);
  const [trpcClient] = useState(() =>
    createTRPCClient<AppRouter>({
      links: [
        httpBatchLink({
          url: "/api/trpc",
          maxURLLength: 8_000,
          maxItems: LIMITS.callsAtOnce,
          headers: teamId ? { "x-memwarden-team": teamId } : {},
        }),
      ],
    }),
  );
  return (
    <QueryClientProvider client={queryClient}>
      <TRPCProvider trpcClient={trpcClient} queryClient={queryClient}>
        {children}
      </TRPCProvider>
    </QueryClientProvider>
  );
}

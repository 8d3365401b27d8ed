import {
  keepPreviousData,
  QueryClient,
  type QueryKey,
  type UseQueryOptions,
  useQuery,
} from "@tanstack/react-query";
import type { Answer } from "../ui";
import { Refusal, reasonOf } from "./http";

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // A home server answers even when the browser finds no internet and calls itself offline.
      networkMode: "always",
      // A refusal is shown with "Try again", and the socket says when an answer is out of date.
      retry: false,
      refetchOnWindowFocus: false,
      gcTime: 0,
      // Two equal answers, such as the same drill dealt twice, are still two answers.
      structuralSharing: false,
    },
  },
});

/** For a question whose answer never changes, such as the house edge of some rules. */
export const UNCHANGING = { staleTime: Number.POSITIVE_INFINITY, gcTime: 5 * 60_000 };

/**
 * A TanStack query, in the shape that `Answered` draws. It asks again when `key` changes, and not
 * at all while that is null. Screens share answers by key, so a key names all that its answer
 * depends on, starting with what is asked: `["season", code, hand]`.
 */
export function useAnswer<T>(
  key: QueryKey | null,
  ask: () => Promise<T>,
  keeping?: Pick<UseQueryOptions<T>, "staleTime" | "gcTime">,
): Answer<T> {
  const enabled = key !== null;
  const { data, error, isFetching, refetch } = useQuery<T>(
    { queryKey: key ?? [], queryFn: ask, enabled, placeholderData: keepPreviousData, ...keeping },
    queryClient,
  );
  return {
    value: enabled && !error ? data : undefined,
    error: error && !isFetching ? reasonOf(error) : undefined,
    refused: error instanceof Refusal && error.status === 422,
    loading: isFetching,
    retry: () => void (enabled && refetch()),
  };
}

import { api, dataOf } from "../../net/http";
import { UNCHANGING, useAnswer } from "../../net/useAnswer";

/** The currencies and poker variants that the server knows, once they have arrived. */
export function useOptions() {
  const ask = () => dataOf(api.GET("/api/holdem/options"));
  return useAnswer(["holdem options"], ask, UNCHANGING).value;
}

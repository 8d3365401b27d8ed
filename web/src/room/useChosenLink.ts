import type { Schema } from "../net/types";
import { useStored } from "../ui";

export const hostOf = (url: string): string => url.split("/")[2] ?? url;

/** A computer can have several addresses. Every QR code uses the one that was last chosen. */
export function useChosenLink(links: Schema<"InvitationLink">[]) {
  const [host, setHost] = useStored("invitation-host", "");
  return { link: links.find(({ url }) => hostOf(url) === host) ?? links[0], setHost };
}

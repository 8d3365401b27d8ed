import { MonitorSmartphone } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../buttons/Button";
import { LobbyLink } from "./LobbyLink";
import { Notice } from "./Page";

/** The last to arrive of all that these screens use: Chrome 111, iOS 16.2 and Firefox 121. */
const isRecent = () =>
  "toSorted" in Array.prototype &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("color", "color-mix(in srgb, red, blue)");

/** Around a screen that the oldest browsers cannot draw. `what` is its name in a sentence. */
export function NeedsRecentBrowser({ what, children }: { what: string; children: ReactNode }) {
  const [allowed, setAllowed] = useState(isRecent);
  if (allowed) return children;
  const actions = (
    <>
      <Button onClick={() => setAllowed(true)}>Try it anyway</Button>
      <LobbyLink variant="primary" />
    </>
  );
  return (
    <Notice
      screen
      icon={MonitorSmartphone}
      title={`${what} needs a newer browser`}
      actions={actions}
    >
      Update this one, or open Feltside on a device with Chrome 111, iOS 16.2, Firefox 121 or
      anything newer. Poker nights work here as it is.
    </Notice>
  );
}

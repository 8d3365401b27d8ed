import { Share2 } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { Button, type ButtonProps } from "../buttons/Button";
import type { Shareable } from "./shareable";

const ShareDialog = lazy(() => import("./ShareDialog"));

/** `what` is asked for at the tap, so the picture stays as it is while it is shown. */
export function ShareButton({ what, children, ...rest }: ButtonProps & { what: () => Shareable }) {
  const [shown, setShown] = useState<Shareable>();
  return (
    <>
      <Button icon={Share2} onClick={() => setShown(what())} {...rest}>
        {children ?? "Share"}
      </Button>
      <Suspense>
        {shown && <ShareDialog shareable={shown} onClose={() => setShown(undefined)} />}
      </Suspense>
    </>
  );
}

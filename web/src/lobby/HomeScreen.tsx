import { useState } from "react";
import { Button, Dialog, useMediaQuery } from "../ui";

/** A page cannot add itself over plain HTTP, so this says where the browser keeps the command. */
export function HomeScreen() {
  const [open, setOpen] = useState(false);
  const inBrowser = useMediaQuery("(display-mode: browser)");
  if (!inBrowser) return null;
  return (
    <>
      <Button variant="ghost" size="small" onClick={() => setOpen(true)}>
        Add to home screen
      </Button>
      <Dialog open={open} size="small" title="On your home screen" onClose={() => setOpen(false)}>
        <img className="lobby-icon" src="/icon-192.png" alt="" width={84} height={84} />
        <p>
          <b>iPhone or iPad:</b> tap Share, then Add to Home Screen.
        </p>
        <p>
          <b>Android:</b> open the browser's menu, then Add to Home screen.
        </p>
        <p>
          If the icon opens without your tables, choose <b>Use another device</b> here, and type its
          code there as a room code.
        </p>
      </Dialog>
    </>
  );
}

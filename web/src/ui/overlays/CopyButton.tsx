import { Check, Copy } from "lucide-react";
import { useEffect, useState } from "react";
import { Button, type ButtonProps } from "../buttons/Button";
import { announce } from "./Announcer";
import { Dialog } from "./Dialog";

// Phones reach the server over plain HTTP, where there is no navigator.clipboard.
function copyBySelection(text: string, beside: HTMLElement): boolean {
  const area = document.createElement("textarea");
  area.value = text;
  area.readOnly = true;
  area.className = "sr-only";
  beside.after(area);
  area.select();
  area.setSelectionRange(0, text.length);
  const copied = document.execCommand?.("copy") ?? false;
  area.remove();
  beside.focus();
  return copied;
}

async function copy(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text, button);
  }
}

export function CopyButton({ text, children = "Copy", ...rest }: ButtonProps & { text: string }) {
  const [outcome, setOutcome] = useState<"copied" | "refused" | null>(null);
  useEffect(() => {
    if (outcome !== "copied") return;
    announce("Copied");
    const timer = setTimeout(() => setOutcome(null), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);

  return (
    <>
      <Button
        icon={outcome === "copied" ? Check : Copy}
        onClick={async (event) =>
          setOutcome((await copy(text, event.currentTarget)) ? "copied" : "refused")
        }
        {...rest}
      >
        {outcome === "copied" ? "Copied" : children}
      </Button>
      <Dialog open={outcome === "refused"} title="Copy by hand" onClose={() => setOutcome(null)}>
        <p>This browser won't let the page copy. Select the text and copy it yourself.</p>
        <textarea className="input" aria-label="Text to copy" rows={5} readOnly value={text} />
      </Dialog>
    </>
  );
}

import { Download, Share2 } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "../buttons/Button";
import { download } from "../download";
import { Segmented } from "../fields/fields";
import { useMediaQuery } from "../hooks/useMediaQuery";
import { CopyButton } from "../overlays/CopyButton";
import { Dialog } from "../overlays/Dialog";
import { toast } from "../overlays/Toasts";
import { Refused } from "../page/Answered";
import { Loading } from "../page/Page";
import { drawPicture } from "./picture";
import { asText, type Shareable } from "./shareable";
import "./share.css";

interface Picture {
  file: File;
  url: string;
}

function fileName({ from, title }: Shareable): string {
  return `${`${from} ${title}`.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.jpg`;
}

/** Null if this browser cannot draw it. */
function usePicture(shareable: Shareable): Picture | null | undefined {
  const [picture, setPicture] = useState<Picture | null>();
  useEffect(() => {
    drawPicture(shareable).then(
      (blob) => {
        // A phone's "Save to Photos" and "Share" work on a data address, and not always on a blob's.
        const reader = new FileReader();
        const file = new File([blob], fileName(shareable), { type: blob.type });
        reader.onload = () => setPicture({ file, url: String(reader.result) });
        reader.readAsDataURL(blob);
      },
      () => setPicture(null),
    );
  }, [shareable]);
  return picture;
}

async function send(data: ShareData) {
  try {
    await navigator.share?.(data);
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) toast("This browser would not share it. Save or copy it instead.", "error");
  }
}

export default function ShareDialog(props: { shareable: Shareable; onClose: () => void }) {
  const { shareable, onClose } = props;
  const [form, setForm] = useState<"picture" | "text">("picture");
  const picture = usePicture(shareable);
  const byTouch = useMediaQuery("(pointer: coarse)");
  const text = asText(shareable);
  const data = form === "text" ? { text } : picture && { files: [picture.file] };
  // Over plain HTTP no browser offers its share sheet.
  const maySend = !!data && !!navigator.canShare?.(data);
  const variant = maySend ? "secondary" : "primary";

  const actions = (
    <>
      {form === "text" ? (
        <CopyButton text={text} variant={variant}>
          Copy the text
        </CopyButton>
      ) : (
        <Button
          icon={Download}
          variant={variant}
          busy={!picture}
          onClick={() => picture && download(picture.file.name, picture.file)}
        >
          Save the picture
        </Button>
      )}
      {maySend && (
        <Button icon={Share2} variant="primary" onClick={() => send(data)}>
          Send
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="For the group chat" className="share" {...{ actions, onClose }}>
      <Segmented
        label="Share as"
        hideLabel
        hint={
          form === "picture" &&
          `${byTouch ? "Press and hold the picture to send" : "Right-click the picture to copy"} it.`
        }
        value={form}
        options={[
          { value: "picture", label: "Picture" },
          { value: "text", label: "Text" },
        ]}
        onChange={setForm}
      />
      {form === "text" && <pre className="share-text">{text}</pre>}
      {form === "picture" && picture === undefined && <Loading label="Drawing the picture" />}
      {form === "picture" && picture === null && (
        <Refused reason="This browser cannot draw the picture. Share the text instead." />
      )}
      {form === "picture" && picture && (
        <img className="share-picture" src={picture.url} alt={text} />
      )}
    </Dialog>
  );
}

import { MonitorSmartphone } from "lucide-react";
import { type FormEvent, useEffect, useState } from "react";
import { useLocation } from "wouter";
import { api, dataOf } from "../net/http";
import { useCareer } from "../net/routes/career";
import { asDevice, greeted, linkDevice } from "../net/routes/me";
import type { Schema } from "../net/types";
import { useAnswer } from "../net/useAnswer";
import { useSubmission } from "../net/useSubmission";
import { Button, Loading, LobbyLink, Notice, Page, Refused, TextField, toast } from "../ui";

function Consent({ code, preview }: { code: string; preview: Schema<"LinkPreview"> }) {
  const { name, device, room, brings, already_linked } = preview;
  const [, navigate] = useLocation();
  const hasCareer = !!useCareer().value?.own;
  const { run, busy, error } = useSubmission(async () => {
    await linkDevice(code, brings);
    toast("This device is linked.", "success");
    navigate(room ? `/r/${room}` : "/", { replace: true });
  });
  if (already_linked) {
    return (
      <Notice
        screen
        icon={MonitorSmartphone}
        title="This device is you already"
        actions={<LobbyLink />}
      >
        Use the code on the device that you want to add.
      </Notice>
    );
  }
  const actions = (
    <>
      <LobbyLink />
      <Button variant="primary" busy={busy} onClick={run}>
        Yes, link this device
      </Button>
    </>
  );
  const title = name ? `Are you ${name}?` : "Is that your other device?";
  return (
    <Notice screen icon={MonitorSmartphone} {...{ title, actions }}>
      <p>This device will have the same seats, results and record as the {device} with the code.</p>
      {brings && (
        <p className="bad">
          The {device} will also get this device's own tables and record, and can play at them as
          you. Link only if it is yours.
          {hasCareer &&
            " If both have a career, the longer goes on, and the other is an ordinary table."}
        </p>
      )}
      {error && <Refused reason={error} />}
    </Notice>
  );
}

/** Where the QR code of "Use another device" leads. The code comes after a `#`, or is typed. */
export default function LinkPage() {
  const [code, setCode] = useState(() => location.hash.slice(1, 65));
  const [typed, setTyped] = useState(code);
  // It is a secret, so it leaves the address bar at once.
  useEffect(() => {
    function take() {
      if (location.hash) setCode(location.hash.slice(1, 65));
      history.replaceState(history.state, "", location.pathname);
    }
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);
  const preview = useAnswer(code ? ["link preview", code] : null, async () => {
    await greeted();
    return dataOf(api.POST("/api/me/link/preview", { ...asDevice, body: { code } }));
  });
  if (preview.loading) return <Loading screen />;
  if (preview.value) return <Consent code={code} preview={preview.value} />;

  function look(event: FormEvent) {
    event.preventDefault();
    if (typed === code) preview.retry();
    else setCode(typed);
  }
  return (
    <Page title="Link this device" width="narrow">
      <form className="panel stack" onSubmit={look}>
        <TextField
          label="Link code"
          hint="On your other device, choose “Use another device” under People and devices, or in the lobby."
          autoFocus
          autoCapitalize="characters"
          maxLength={64}
          value={typed}
          onChange={setTyped}
          error={preview.error}
        />
        <Button type="submit" variant="primary" size="large" wide>
          Continue
        </Button>
      </form>
    </Page>
  );
}

import { useEffect, useState } from "react";
import { useLocation } from "wouter";
import { api, dataOf } from "../net/http";
import { asDevice, greet, greeted, removeDevice } from "../net/routes/me";
import type { Schema } from "../net/types";
import { useAnswer } from "../net/useAnswer";
import { useSubmission } from "../net/useSubmission";
import { Answered, Button, ConfirmDialog, Dialog, formatMoment, Refused, toast } from "../ui";
import { hostOf, useChosenLink } from "./useChosenLink";
import "./room.css";

type Device = Schema<"DeviceView">;

const LOOK_EVERY_MS = 2_000;

async function offerLink(room: string | undefined) {
  // So that the other device is shown this person's latest name.
  await greet();
  return dataOf(api.POST("/api/me/link-code", { ...asDevice, body: { room } }));
}

function Offer({ offer, onLapse }: { offer: Schema<"LinkOffer">; onLapse: () => void }) {
  useEffect(() => {
    const timer = setTimeout(onLapse, offer.lasts);
    return () => clearTimeout(timer);
  }, [offer, onLapse]);
  const { links, reach } = offer.invitation;
  const { link } = useChosenLink(links);
  const address = link && hostOf(link.url);
  return (
    <div className="room-invitation">
      {reach !== "this_machine" && <img src={link?.qr} alt="QR code to link a device" />}
      <div className="stack">
        <span className="room-code room-link-code">{offer.code}</span>
        <p>
          {reach === "this_machine" ? "In another browser, open" : "Scan it, or open"}{" "}
          <strong>{address}</strong> and type it as a room code.
        </p>
        {reach === "this_machine" && (
          <p className="muted">
            For a phone, start Feltside with <code className="room-command">--lan</code>.
          </p>
        )}
        <p className="muted">
          Whoever uses it becomes you, so keep it to yourself. It works once, for ten minutes.
        </p>
      </div>
    </div>
  );
}

function RemoveDialog(props: { device: Device; onRemoved: () => void; onClose: () => void }) {
  const { device, onRemoved, onClose } = props;
  const { run, busy, error } = useSubmission(() => removeDevice(device).then(onRemoved));
  return (
    <ConfirmDialog
      danger
      title={device.is_this ? "Remove this device?" : `Remove the ${device.label}?`}
      confirmLabel="Remove"
      onConfirm={run}
      {...{ busy, onClose }}
    >
      <p>It stops being you at every table. Your seats and chips stay with your other devices.</p>
      {error && <Refused reason={error} />}
    </ConfirmDialog>
  );
}

function DeviceList({ devices, onChange }: { devices: Device[]; onChange: () => void }) {
  const [removing, setRemoving] = useState<Device>();
  const [, navigate] = useLocation();
  function removed() {
    setRemoving(undefined);
    if (!removing?.is_this) return onChange();
    toast("This device is no longer linked to you.");
    navigate("/");
  }
  return (
    <section className="room-section">
      <h3>Your devices</h3>
      <ul className="room-list">
        {devices.map((device) => (
          <li key={device.id}>
            <span className="room-who">
              {device.label}
              <small className="muted">
                {device.is_this ? "This device" : `Last used ${formatMoment(device.seen_at)}`}
              </small>
            </span>
            <Button
              aria-label={device.is_this ? "Remove this device" : `Remove the ${device.label}`}
              onClick={() => setRemoving(device)}
            >
              Remove
            </Button>
          </li>
        ))}
      </ul>
      {removing && (
        <RemoveDialog
          device={removing}
          onRemoved={removed}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </section>
  );
}

/** "Use another device". The other device goes to `room` once it is linked. */
export function DevicesDialog({ room, onClose }: { room?: string; onClose: () => void }) {
  const offer = useAnswer(["link code", room], () => offerLink(room));
  const { value: devices, retry: lookAgain } = useAnswer(["devices"], async () => {
    await greeted();
    return dataOf(api.GET("/api/me/devices", asDevice));
  });
  const [spent, setSpent] = useState<string>();
  const [count, setCount] = useState<number>();
  const [lapse] = useState(() => () => setSpent("That code has run out."));
  if (devices && devices.length !== count) {
    if (count !== undefined && devices.length > count) setSpent("The other device is linked.");
    setCount(devices.length);
  }
  useEffect(() => {
    const timer = setInterval(lookAgain, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [lookAgain]);

  function renew() {
    setSpent(undefined);
    offer.retry();
  }
  return (
    <Dialog title="Use another device" onClose={onClose}>
      <div className="stack">
        {spent ? (
          <div className="row">
            <p role="status">{spent}</p>
            <Button onClick={renew}>Show a new code</Button>
          </div>
        ) : (
          <Answered answer={offer.loading ? { ...offer, value: undefined } : offer}>
            {(value) => <Offer offer={value} onLapse={lapse} />}
          </Answered>
        )}
        {devices && devices.length > 1 && <DeviceList devices={devices} onChange={lookAgain} />}
      </div>
    </Dialog>
  );
}

import { Dialog } from "../../ui";
import type { Closable } from "../dialogs";

const SETTINGS = {
  "A TV": "Turn off the screen saver and the automatic power-off, usually under Eco or General.",
  "An iPad or iPhone": "Settings, Display & Brightness, Auto-Lock: Never.",
  Android: "Settings, Display, Screen timeout: the longest.",
  "A laptop":
    "Set the display never to sleep while plugged in. The one that runs Feltside stays awake by itself at its localhost address.",
};

export default function AwakeDialog({ onClose }: Closable) {
  return (
    <Dialog title="Keep this screen awake" onClose={onClose}>
      <p>
        This browser does not let the page keep the screen on, so change the device's own setting
        for the evening. If it sleeps, the game and the clock carry on.
      </p>
      <dl className="stack">
        {Object.entries(SETTINGS).map(([device, how]) => (
          <div key={device}>
            <dt className="eyebrow">{device}</dt>
            <dd>{how}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

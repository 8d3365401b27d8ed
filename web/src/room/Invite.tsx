import { Lock, Tv } from "lucide-react";
import { api, dataOf } from "../net/http";
import { useRoom } from "../net/room";
import type { Schema } from "../net/types";
import { useAnswer } from "../net/useAnswer";
import { buttonClass, CopyButton, Dialog, Loading, SelectField, useStored } from "../ui";
import "./room.css";

function useInvitation() {
  const { code, asMember } = useRoom();
  const { value, error } = useAnswer(["invitation", code], () =>
    dataOf(api.GET("/api/rooms/{code}/invitation", asMember)),
  );
  const [host, setHost] = useStored("invitation-host", "");
  const links = value?.links ?? [];
  const link = links.find(({ url }) => hostOf(url) === host) ?? links[0];
  return { reach: value?.reach, links, link, setHost, error };
}

function hostOf(url: string): string {
  return url.split("/")[2] ?? url;
}

function Address({ link }: { link: Schema<"InvitationLink"> }) {
  return <span className="room-address">{link.url.replace(/^https?:\/\//, "")}</span>;
}

/** The address and QR code, small enough to stand on a table. */
export function InviteCard() {
  const { reach, link } = useInvitation();
  if (!link) return null;
  if (reach === "this_machine") {
    return (
      <p className="room-invite-card muted">
        <span>
          For phones to join, start Feltside with <code className="room-command">--lan</code>.
        </span>
      </p>
    );
  }
  return (
    <div className="room-invite-card">
      <img src={link.qr} alt="QR code to join" />
      <div>
        <span className="eyebrow">Scan to join</span>
        <Address link={link} />
      </div>
    </div>
  );
}

function Obstacles() {
  return (
    <details className="room-obstacles">
      <summary>A phone can't connect?</summary>
      <ul>
        <li>It must be on the same Wi-Fi as this computer, not on mobile data or a VPN.</li>
        <li>Guest and hotel Wi-Fi often keep devices apart. A phone's hotspot works instead.</li>
        <li>This computer's firewall may need to allow incoming connections to Python.</li>
        <li>If this computer has several addresses, try each.</li>
      </ul>
    </details>
  );
}

export function InviteDialog({ onClose }: { onClose: () => void }) {
  const { code, view } = useRoom();
  const { reach, links, link, setHost, error } = useInvitation();
  const alone = reach === "this_machine";
  return (
    <Dialog title="Invite friends" onClose={onClose}>
      {!link ? (
        (error ?? <Loading />)
      ) : (
        <div className="stack">
          {view.room.locked && (
            <p className="row bad">
              <Lock size={16} aria-hidden /> The room is locked. The host can open it under People.
            </p>
          )}
          {alone && (
            <p>
              Only this computer can reach the table. To let phones join, stop Feltside and start it
              again as <code className="room-command">feltside --lan</code> (or{" "}
              <code className="room-command">scripts/run --lan</code>). This game will still be
              here.
            </p>
          )}
          <div className="room-invitation">
            {!alone && <img src={link.qr} alt="QR code to join" />}
            <div className="stack">
              <div>
                <span className="eyebrow">Room code</span>
                <span className="room-code">{code}</span>
              </div>
              <Address link={link} />
              <div className="row">
                <CopyButton text={link.url}>Copy link</CopyButton>
                <a className={buttonClass()} href={`/r/${code}/tv`} target="_blank" rel="noopener">
                  <Tv size={18} aria-hidden />
                  TV view
                </a>
              </div>
            </div>
          </div>
          {links.length > 1 && (
            <SelectField
              label="This computer's address"
              value={hostOf(link.url)}
              options={links.map(({ url }) => ({ value: hostOf(url), label: hostOf(url) }))}
              onChange={setHost}
            />
          )}
          {reach === "lan" && <Obstacles />}
        </div>
      )}
    </Dialog>
  );
}

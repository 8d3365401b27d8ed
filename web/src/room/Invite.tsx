import { Lock, Smartphone, Tv } from "lucide-react";
import type { ReactNode } from "react";
import { api, dataOf } from "../net/http";
import { useRoom } from "../net/room";
import { letPhonesJoin, useOwner } from "../net/routes/owner";
import type { Schema } from "../net/types";
import { useAnswer } from "../net/useAnswer";
import { useToastedAttempt } from "../net/useSubmission";
import { Button, buttonClass, CopyButton, Dialog, Loading, SelectField } from "../ui";
import { hostOf, useChosenLink } from "./useChosenLink";
import "./room.css";

interface Subject {
  /** Tells this invitation from any other. */
  about: string;
  ask: () => Promise<Schema<"Invitation">>;
}

function useThisRoom(): Subject {
  const { code, asMember } = useRoom();
  return { about: code, ask: () => dataOf(api.GET("/api/rooms/{code}/invitation", asMember)) };
}

function useInvitation({ about, ask }: Subject) {
  const { value, error } = useAnswer(["invitation", about], ask);
  const links = value?.links ?? [];
  return { reach: value?.reach, links, ...useChosenLink(links), error };
}

function Address({ link }: { link: Schema<"InvitationLink"> }) {
  return <span className="room-address">{link.url.replace(/^https?:\/\//, "")}</span>;
}

function usePhoneSwitch() {
  const owner = useOwner();
  const { run, busy } = useToastedAttempt();
  const flip = (on: boolean) => run(() => letPhonesJoin(on));
  // Undefined where the switch is not this browser's to flip.
  return { on: owner?.lan_can_change ? owner.lan : undefined, busy, flip };
}

/** The address and QR code, small enough to stand on a table. `quiet` shows that or nothing. */
export function InviteCard({ quiet }: { quiet?: boolean }) {
  const { reach, link } = useInvitation(useThisRoom());
  const phones = usePhoneSwitch();
  if (!link || (quiet && reach === "this_machine")) return null;
  if (reach === "this_machine") {
    return (
      <p className="room-invite-card muted">
        {phones.on === undefined ? (
          <span>
            For phones to join, start Feltside with <code className="room-command">--lan</code>.
          </span>
        ) : (
          <span>For phones to join, choose Invite friends.</span>
        )}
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

/** Why no phone can reach the table, and the way to change that. */
function OnlyThisComputer({ phones }: { phones: ReturnType<typeof usePhoneSwitch> }) {
  if (phones.on) {
    return <p>This computer is on no network. Join a Wi-Fi, then open this invitation again.</p>;
  }
  if (phones.on === undefined) {
    return (
      <p>
        Only this computer can reach the table. To let phones join, invite from the browser that
        Feltside opened, or stop Feltside and start it again as{" "}
        <code className="room-command">feltside --lan</code>. This game will still be here.
      </p>
    );
  }
  return (
    <>
      <p>Only this computer can reach the table. On a Wi-Fi that you trust, phones can too.</p>
      <Button
        variant="primary"
        icon={Smartphone}
        busy={phones.busy}
        onClick={() => phones.flip(true)}
      >
        Let phones join
      </Button>
    </>
  );
}

interface InvitationProps extends Subject {
  title: string;
  warning?: ReactNode;
  /** Above the address. */
  heading: ReactNode;
  /** Beside "Copy link". */
  action?: ReactNode;
  onClose: () => void;
}

export function InvitationDialog(props: InvitationProps) {
  const { title, warning, heading, action, onClose } = props;
  const { reach, links, link, setHost, error } = useInvitation(props);
  const phones = usePhoneSwitch();
  const alone = reach === "this_machine";
  return (
    <Dialog title={title} onClose={onClose}>
      {!link ? (
        (error ?? <Loading />)
      ) : (
        <div className="stack">
          {warning}
          {alone && <OnlyThisComputer phones={phones} />}
          <div className="room-invitation">
            {!alone && <img src={link.qr} alt="QR code to join" />}
            <div className="stack">
              {heading}
              <Address link={link} />
              <div className="row">
                <CopyButton text={link.url}>Copy link</CopyButton>
                {action}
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
          {phones.on && (
            <Button
              variant="ghost"
              size="small"
              busy={phones.busy}
              onClick={() => phones.flip(false)}
            >
              Stop letting phones join
            </Button>
          )}
        </div>
      )}
    </Dialog>
  );
}

export function InviteDialog({ onClose }: { onClose: () => void }) {
  const { code, view } = useRoom();
  const warning = view.room.locked && (
    <p className="row bad">
      <Lock size={16} aria-hidden /> The room is locked. The host can open it under People and
      devices.
    </p>
  );
  const heading = (
    <div>
      <span className="eyebrow">Room code</span>
      <span className="room-code">{code}</span>
    </div>
  );
  const action = (
    <a className={buttonClass()} href={`/r/${code}/tv`} target="_blank" rel="noopener">
      <Tv size={18} aria-hidden />
      TV view
    </a>
  );
  return (
    <InvitationDialog
      title="Invite friends"
      {...useThisRoom()}
      {...{ warning, heading, action, onClose }}
    />
  );
}

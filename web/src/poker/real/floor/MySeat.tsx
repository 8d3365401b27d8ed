import { useEffect } from "react";
import { Button, Dialog, playSound, useStored } from "../../../ui";
import { Facts } from "../../Facts";
import { ledgerLine, money, ordinal } from "../../night";
import { type Player, placeOf, tablesOf, useRealNight } from "../players";

const Seat = ({ me }: { me: Player }) => (
  <Facts className="" facts={{ Table: String(me.table), Seat: String(me.seat) }} />
);

/** It stays until it is answered, since the phone may be in a pocket. */
function Moved({ me }: { me: Player }) {
  const { code, real, playing } = useRealNight();
  const [seen, setSeen] = useStored("move-seen", "");
  const move = real.floor?.moves.find((each) => each.player === me.player && each.from_table);
  const mark = move && `${code} ${move.at}`;
  const fresh = mark !== seen && mark;
  useEffect(() => {
    if (!fresh) return;
    playSound("turn");
    navigator.vibrate?.([200, 80, 200, 80, 200]);
  }, [fresh]);
  if (!move || !fresh) return null;
  const close = () => setSeen(fresh);
  const action = (
    <Button variant="primary" onClick={close}>
      Got it
    </Button>
  );
  const final = tablesOf(playing).length === 1 && move.from_table !== me.table;
  return (
    <Dialog size="small" title="Time to move" actions={action} onClose={close}>
      <div className="real-mine" data-moved>
        <Seat me={me} />
      </div>
      <p>
        Take your chips from table {move.from_table}, seat {move.from_seat}
        {final && " to the final table"}.
      </p>
    </Dialog>
  );
}

export function MySeat({ me }: { me: Player }) {
  const { view, real, host } = useRealNight();
  const line = ledgerLine(view, me.player);
  const place = placeOf(view, me);
  // A host's own seat is marked in the list, which needs the room.
  if (host) return null;
  return (
    <section className="real-mine" aria-label="Your night">
      <h2>
        <bdi>{me.name}</bdi>
      </h2>
      {place ? (
        <Facts className="" facts={{ "You finished": ordinal(place) }} />
      ) : me.table ? (
        <Seat me={me} />
      ) : (
        <p>
          {me.status === "playing"
            ? "You are in. Seats are not drawn yet."
            : "You have not entered."}
        </p>
      )}
      {me.table !== null && real.floor?.waiting.includes(me.table) && (
        <p className="real-waiting">Your table is short. Wait for a player before you deal.</p>
      )}
      {line && (
        <p>
          In for {money(line.paid_in, view.currency)}
          {place && line.paid_out > 0 ? `, and won ${money(line.paid_out, view.currency)}.` : "."}
        </p>
      )}
      {me.table !== null && <Moved me={me} />}
    </section>
  );
}

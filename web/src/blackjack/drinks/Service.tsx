import { BellOff, X } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { DrinkIcon, Waitress } from "../../casinos";
import { useRoom } from "../../net/room";
import type { Schema } from "../../net/types";
import {
  announce,
  Button,
  Dialog,
  formatMoney,
  IconButton,
  useShortcuts,
  useStored,
} from "../../ui";
import { useTable } from "../context";
import { useFloorSpace } from "../table/layout/useLayout";
import type { Casino, Me } from "../types";
import "./service.css";

/** Whether this browser wants drink service, at any table. */
export function useDrinksWanted() {
  return useStored("drinks", true);
}

/** Her drinks, and every other answer that she can be given. */
function Tray({ me, casino, onClose }: { me: Me; casino: Casino; onClose: () => void }) {
  const { view, send } = useRoom<"blackjack">();
  const [, setWanted] = useDrinksWanted();
  const answer = (act: () => void) => () => {
    onClose();
    act();
  };
  const actions = (
    <>
      <Button variant="ghost" icon={BellOff} onClick={answer(() => setWanted(false))}>
        Turn off drink service
      </Button>
      {me.service.refills ? (
        <Button onClick={answer(() => send({ type: "stop_refills" }))}>Stop refills</Button>
      ) : (
        <Button onClick={answer(() => send({ type: "wave_off" }))}>Nothing, thanks</Button>
      )}
    </>
  );
  return (
    <Dialog title={`${casino.waitress_name}'s tray`} onClose={onClose} actions={actions}>
      <ul className="bj-drinks">
        {casino.menu.map(({ id, name, glass, strength }) => (
          <li key={id}>
            <button type="button" onClick={answer(() => send({ type: "order_drink", drink: id }))}>
              <DrinkIcon glass={glass} size={34} />
              <span>
                {name}{" "}
                <small>{strength > 0 ? "Alcoholic" : strength < 0 ? "Sobering" : "Soft"}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <p className="muted">
        The first is on the house. After that each visit takes a {formatMoney(view.settings.tip)}{" "}
        tip.
      </p>
    </Dialog>
  );
}

function Visit({ me, visit, casino }: { me: Me; visit: Schema<"Visit">; casino: Casino }) {
  const { send } = useRoom<"blackjack">();
  const onFloor = useFloorSpace();
  const [reading, setReading] = useState(false);
  const name = casino.waitress_name;
  const offering = visit.kind === "offer";
  const drink = casino.menu.find(({ id }) => id === me.service.drink);
  const waveOff = () => send({ type: "wave_off" });
  const usual = casino.menu.find(({ id }) => id === visit.usual);
  const orderUsual = () => usual && send({ type: "order_drink", drink: usual.id });
  const farewell = offering ? "Not now" : "Thanks";
  useShortcuts({ Escape: waveOff });
  useEffect(() => announce(`${name}: ${visit.says}`), [name, visit.says]);

  const words = (
    <>
      <span className="bj-says">
        <b>{name}</b> {visit.says}
      </span>{" "}
      {visit.kind === "served" && drink && (
        <span className="bj-served">
          {onFloor && <DrinkIcon glass={drink.glass} size={26} />}
          <span>{drink.name}</span> <b>{visit.tip ? `Tip ${formatMoney(visit.tip)}` : "No tip"}</b>
        </span>
      )}
      {usual && (
        <span className="bj-served">
          {onFloor && <DrinkIcon glass={usual.glass} size={26} />}
          <span>{usual.name}</span>
        </span>
      )}
    </>
  );
  return (
    <aside className="bj-visit" aria-label="Drink service" data-place={onFloor ? "floor" : "wall"}>
      {onFloor ? (
        <div className="bj-speech">
          {words}
          <div className="bj-answers">
            {usual ? (
              <Button size="small" variant="primary" onClick={orderUsual}>
                Please
              </Button>
            ) : (
              <Button
                size="small"
                variant={offering ? "primary" : "secondary"}
                onClick={() => setReading(true)}
              >
                Drinks
              </Button>
            )}
            <Button size="small" onClick={waveOff}>
              {farewell}
            </Button>
          </div>
        </div>
      ) : (
        <div className="bj-speech">
          <button
            type="button"
            className="bj-speech-words"
            aria-haspopup="dialog"
            onClick={() => setReading(true)}
          >
            {words}
            <span className="sr-only">Drinks</span>
          </button>
          <IconButton icon={X} label={farewell} onClick={waveOff} />
        </div>
      )}
      <span className="bj-waitress">
        <Waitress casino={casino.id} />
      </span>
      {reading && <Tray {...{ me, casino }} onClose={() => setReading(false)} />}
    </aside>
  );
}

/** The waitress, when she is here. She stands clear of the table, which never moves for her. */
export function Service({ me }: { me: Me }) {
  const { casino } = useTable();
  const { view, send, attempt, connected } = useRoom<"blackjack">();
  const [wanted] = useDrinksWanted();
  const tell = useEffectEvent((wish: boolean) => {
    if (wish !== me.service.wanted) send({ type: "set_service", wanted: wish });
  });
  useEffect(() => {
    if (connected) tell(wanted);
  }, [wanted, connected]);
  const arrive = useEffectEvent(() => view.career && attempt({ type: "arrive" }));
  useEffect(() => {
    if (connected) arrive();
  }, [connected]);
  const { visit } = me.service;
  return visit && casino && <Visit {...{ me, visit, casino }} />;
}

import { BellOff, GlassWater, Martini } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { DrinkIcon, Waitress } from "../../casinos";
import { useRoom } from "../../net/room";
import type { Schema } from "../../net/types";
import { announce, Button, Dialog, formatMoney, Menu, useShortcuts, useStored } from "../../ui";
import { useTable } from "../context";
import type { Casino, Me } from "../types";
import "./service.css";

/** Whether this browser wants drink service, at any table. */
export function useDrinksWanted() {
  return useStored("drinks", true);
}

function DrinkList({ casino, onOrder }: { casino: Casino; onOrder: (drink: string) => void }) {
  return (
    <ul className="bj-drinks">
      {casino.menu.map(({ id, name, glass, strength }) => (
        <li key={id}>
          <button type="button" onClick={() => onOrder(id)}>
            <DrinkIcon glass={glass} size={30} />
            <span>
              {name}{" "}
              <small>{strength > 0 ? "Alcoholic" : strength < 0 ? "Sobering" : "Soft"}</small>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Visit({ me, visit, casino }: { me: Me; visit: Schema<"Visit">; casino: Casino }) {
  const { view, layout } = useTable();
  const { send } = useRoom<"blackjack">();
  const [, setWanted] = useDrinksWanted();
  const [reading, setReading] = useState(false);
  const name = casino.waitress_name;
  const offering = visit.kind === "offer";
  const roomy = layout === "wide";
  const drink = casino.menu.find(({ id }) => id === me.service.drink);
  const waveOff = () => send({ type: "wave_off" });
  const order = (id: string) => {
    setReading(false);
    send({ type: "order_drink", drink: id });
  };
  useShortcuts({ Escape: waveOff });
  useEffect(() => announce(`${name}: ${visit.says}`), [name, visit.says]);

  return (
    <aside className="bj-visit" aria-label="Drink service">
      <div className="bj-speech">
        <p className="bj-says">
          <b>{name}</b> {visit.says}
        </p>
        {!offering && drink && (
          <p className="bj-served">
            <DrinkIcon glass={drink.glass} size={roomy ? 30 : 20} />
            <span>{drink.name}</span>
            <b>{visit.tip ? `Tip ${formatMoney(visit.tip)}` : "No tip"}</b>
          </p>
        )}
        {offering && roomy && <DrinkList casino={casino} onOrder={order} />}
        <div className="bj-answers">
          {offering && !roomy && (
            <Button size="small" variant="primary" onClick={() => setReading(true)}>
              Menu
            </Button>
          )}
          <Button size="small" onClick={waveOff}>
            {offering ? "Not now" : "Thanks"}
          </Button>
          {!offering && roomy && (
            <Button size="small" onClick={() => send({ type: "stop_refills" })}>
              Stop refills
            </Button>
          )}
          <Menu
            label="More about drinks"
            items={[
              !offering && {
                label: "Order something else",
                icon: Martini,
                onSelect: () => setReading(true),
              },
              me.service.refills && {
                label: "Stop refills",
                icon: GlassWater,
                onSelect: () => send({ type: "stop_refills" }),
              },
              { label: "Turn off drink service", icon: BellOff, onSelect: () => setWanted(false) },
            ]}
          />
        </div>
      </div>
      <Waitress casino={casino.id} className="bj-waitress" />
      <Dialog
        open={reading}
        size="small"
        title={`${name}'s tray`}
        onClose={() => setReading(false)}
      >
        <DrinkList casino={casino} onOrder={order} />
        <p>
          The first is on the house. After that each visit takes a {formatMoney(view.settings.tip)}{" "}
          tip.
        </p>
      </Dialog>
    </aside>
  );
}

/** The waitress, when she is here. The table makes room for her, so she covers nothing. */
export function Service({ me }: { me: Me }) {
  const { casino } = useTable();
  const { send, connected } = useRoom<"blackjack">();
  const [wanted] = useDrinksWanted();
  const tell = useEffectEvent((wish: boolean) => {
    if (wish !== me.service.wanted) send({ type: "set_service", wanted: wish });
  });
  useEffect(() => {
    if (connected) tell(wanted);
  }, [wanted, connected]);
  const { visit } = me.service;
  return visit && casino && <Visit {...{ me, visit, casino }} />;
}

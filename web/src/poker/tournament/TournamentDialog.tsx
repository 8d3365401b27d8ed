import { Handshake, Settings } from "lucide-react";
import { useState } from "react";
import { api, dataOf } from "../../net/http";
import { useUpdates } from "../../net/room";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { Answered, Button, counted, Dialog, Tabs } from "../../ui";
import { type Closable, useOpenDialog } from "../dialogs";
import { antes, blinds, ledgerLine, money, ordinal, useNight } from "../night";
import { rowNames } from "../setup/draft";
import { ClockControls, Standing } from "./Clock";

type Props = { tournament: Schema<"TournamentView"> };

const TABS = [
  { value: "prizes", label: "Prizes and places" },
  { value: "levels", label: "Levels" },
] as const;

function Places({ tournament: { prizes, places, bounty, league_cut } }: Props) {
  const { view } = useNight();
  const taken = places.map(({ player, place }) => {
    const line = ledgerLine(view, player);
    return { key: `player ${player}`, place, name: line?.name, prize: line?.paid_out ?? 0 };
  });
  const best = Math.min(...places.map(({ place }) => place));
  const toPlayFor = prizes
    .map((prize, index) => ({ key: `place ${index}`, place: index + 1, name: undefined, prize }))
    .filter(({ place }) => place < best);
  const rows = [...toPlayFor, ...taken];
  if (rows.length === 0) return <p>The prizes show once someone has entered.</p>;
  const outside = [
    bounty > 0 && `Each knock-out wins ${money(bounty, view.currency)}, on top of any prize.`,
    league_cut > 0 && `${money(league_cut, view.currency)} goes to the league's fund.`,
  ].filter(Boolean);
  return (
    <>
      <ul className="poker-list">
        {rows.map(({ key, place, name, prize }) => (
          <li key={key} className="poker-line">
            <span className="poker-disc">{ordinal(place)}</span>
            <span className="poker-grow">
              {name ? <bdi>{name}</bdi> : <span className="muted">Still to play for</span>}
            </span>
            {prize > 0 && <span className="amount">{money(prize, view.currency)}</span>}
          </li>
        ))}
      </ul>
      {outside.length > 0 && <p className="field-hint">{outside.join(" ")}</p>}
    </>
  );
}

function Levels({ tournament: { clock } }: Props) {
  const { code, asMember } = useNight();
  const answer = useAnswer(["levels", code], () =>
    dataOf(api.GET("/api/rooms/{code}/holdem/settings", asMember)),
  );
  useUpdates<"holdem">(({ events }) => {
    // An update with no events follows a gap, in which anything may have changed.
    const edited = events.some(
      (event) => event.type === "table_note" && event.topic === "settings",
    );
    if (edited || events.length === 0) answer.retry();
  });
  return (
    <Answered answer={answer}>
      {({ tournament }) => {
        const levels = tournament?.levels ?? [];
        const names = rowNames(levels);
        const unit = tournament?.level_unit === "hands" ? "hand" : "minute";
        const rows = levels.map((level, row) => ({ level, row }));
        return (
          <table className="data-table poker-structure">
            <tbody>
              {rows.map(({ level, row }) => (
                <tr key={row} aria-current={row === clock.index}>
                  <th>{names[row]}</th>
                  <td>{!level.is_break && `${blinds(level)} ${antes(level)}`}</td>
                  <td className="number">
                    {counted(level.length, level.is_break ? "minute" : unit)}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        );
      }}
    </Answered>
  );
}

export default function TournamentDialog({ onClose }: Closable) {
  const { view } = useNight();
  const open = useOpenDialog();
  const [tab, setTab] = useState<(typeof TABS)[number]["value"]>("prizes");
  const { tournament } = view;
  if (!tournament) return null;
  const managing = view.may_manage && !view.ended;
  const actions = managing && (
    <>
      <Button icon={Settings} onClick={() => open({ kind: "settings" })}>
        Edit
      </Button>
      <Button
        icon={Handshake}
        disabledReason={tournament.why_not_agree_deal}
        onClick={() => open({ kind: "deal" })}
      >
        Agree a deal
      </Button>
    </>
  );
  return (
    <Dialog title="Clock and prizes" {...{ actions, onClose }}>
      {managing && (
        <div className="row">
          <b className="poker-grow">
            {tournament.clock.label}
            {tournament.clock.started && tournament.clock.paused && ", paused"}
          </b>
          <ClockControls clock={tournament.clock} />
        </div>
      )}
      <Standing tournament={tournament} />
      <Tabs label="Tournament" tabs={TABS} value={tab} onChange={setTab}>
        {tab === "levels" && view.playing.betting === "fixed_limit" && (
          <p className="field-hint">
            In fixed limit, a level’s small bet is its big blind, and its big bet twice that.
          </p>
        )}
        {tab === "prizes" ? <Places tournament={tournament} /> : <Levels tournament={tournament} />}
      </Tabs>
    </Dialog>
  );
}

import { Button, toneOf } from "../../../ui";
import { type PlayerSheet, useOpenDialog } from "../../dialogs";
import { Facts } from "../../Facts";
import { MyBalance } from "../../money/MyBalance";
import { ledgerLine, money, sayChips, showChips, useNight } from "../../night";
import { NotIn } from "../NotIn";
import { type Player, useRealNight } from "../players";
import { Group, Row, RowButton } from "../Row";

/** A wrong count leaves every result open, until it is recounted or shared. */
export function useResultsKnown(): boolean {
  const { count } = useRealNight().real;
  return !count?.complete || !count.why_not_balanced;
}

export function Result({ player }: { player: Player }) {
  const { view } = useNight();
  if (!useResultsKnown()) return "Pending";
  const result = ledgerLine(view, player.player)?.result ?? 0;
  return <span className={toneOf(result) || undefined}>{money(result, view.currency, true)}</span>;
}

/** "$3.25 over", once everyone is counted and the count is wrong. */
export function useDifference(): string | undefined {
  const { view, real } = useRealNight();
  if (!real.count?.complete || !real.count.off_by) return undefined;
  const { off_by } = real.count;
  return `${sayChips(view, Math.abs(off_by))} ${off_by > 0 ? "over" : "short"}`;
}

function Difference() {
  const { real, host, find } = useRealNight();
  const open = useOpenDialog();
  const difference = useDifference();
  if (!difference || !real.count) return null;
  const { sharing, onto } = real.count;
  const how = {
    stacks: "Shared by stacks.",
    winners: "Shared among the winners.",
    player: `Put on ${find(onto)?.name}.`,
  };
  return (
    <section className="real-notice" aria-label="The count">
      <h2>The count is {difference}</h2>
      <p>{sharing ? how[sharing] : "It needs a recount, or sharing."}</p>
      {host && sharing && (
        <Button size="small" onClick={() => open({ kind: "real", sheet: "count" })}>
          Change
        </Button>
      )}
    </section>
  );
}

export function BankSummary() {
  const { view, real, players, playing } = useRealNight();
  const total = (of: "bought" | "cashed") => players.reduce((sum, each) => sum + each[of], 0);
  const facts = {
    Playing: String(playing.length),
    "Bought in": showChips(view, total("bought")),
    "Cashed out": showChips(view, total("cashed")),
    "In play": !real.count?.complete && showChips(view, -(real.count?.off_by ?? 0)),
  };
  return (
    <>
      <Facts facts={facts} />
      <Difference />
    </>
  );
}

export function MyBank({ me }: { me: Player }) {
  const { view, real } = useRealNight();
  const known = useResultsKnown();
  const out = me.status === "cashed_out";
  return (
    <section className="real-mine" aria-label="Your night">
      <h2>
        <bdi>{me.name}</bdi>
      </h2>
      {me.status === "not_in" ? (
        <p>You have not bought in yet.</p>
      ) : (
        <dl>
          <div>
            <dt>{out ? "Your result" : "You are in for"}</dt>
            <dd>{out ? <Result player={me} /> : showChips(view, me.bought)}</dd>
          </div>
        </dl>
      )}
      {out && (
        <p>
          In for {sayChips(view, me.bought)}, out with {sayChips(view, me.cashed)}.
          {real.count?.sharing && " The result is after sharing the difference."}
        </p>
      )}
      {out && known && <MyBalance className="" />}
    </section>
  );
}

export function BankList({ players }: { players: Player[] }) {
  const { view } = useNight();
  const open = useOpenDialog();
  const button = (player: Player, label: string, sheet: PlayerSheet) => (
    <RowButton player={player} onClick={() => open({ kind: "real", sheet, player: player.player })}>
      {label}
    </RowButton>
  );
  const those = (status: Player["status"]) => players.filter((each) => each.status === status);
  return (
    <>
      <Group wide title="Playing">
        {those("playing").map((each) => (
          <Row key={each.player} player={each} note={`In for ${showChips(view, each.bought)}`}>
            {button(each, "Rebuy", "buy")}
            {button(each, "Cash out", "cash_out")}
          </Row>
        ))}
      </Group>
      <Group wide title="Cashed out">
        {those("cashed_out").map((each) => (
          <Row
            key={each.player}
            player={each}
            note={
              <>
                <Result player={each} /> · in {showChips(view, each.bought)}, out{" "}
                {showChips(view, each.cashed)}
              </>
            }
          >
            {button(each, "Recount", "cash_out")}
          </Row>
        ))}
      </Group>
      <NotIn players={players} />
    </>
  );
}

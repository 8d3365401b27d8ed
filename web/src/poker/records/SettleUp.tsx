import { Repeat, RotateCcw, Trophy } from "lucide-react";
import { type CSSProperties, useState } from "react";
import { api, dataOf, reasonOf } from "../../net/http";
import { Answered, BannerSlot, Button, counted, toast } from "../../ui";
import { ClubOffer } from "../club/ClubOffer";
import { OldDebts } from "../club/OldDebts";
import { useGameClub } from "../club/useGameClub";
import { Confirm } from "../forms";
import { AlsoCounted } from "../money/AlsoCounted";
import { MyBalance } from "../money/MyBalance";
import { Payments } from "../money/Payments";
import { useSettlement } from "../money/settlement";
import { ledgerLine, useNight } from "../night";
import { useGoToNextGame } from "../useGoToNextGame";
import { Results } from "./Ledger";
import { Standings, useSeason } from "./Season";
import { StackChart } from "./StackChart";
import { TakeHome } from "./TakeHome";
import { LINES_ON_A_TV, useTurns } from "./useTurns";

const DEALS = {
  icm: "ended in a deal by ICM",
  chips: "ended in a deal by chips",
  typed: "ended in a deal",
};

function WhatNext() {
  const { view, asMember } = useNight();
  const follow = useGoToNextGame();
  const [opening, setOpening] = useState(false);
  const [reopening, setReopening] = useState(false);
  const { successor } = view.room;

  async function again() {
    setOpening(true);
    try {
      follow(successor ?? (await dataOf(api.POST("/api/rooms/{code}/again", asMember))).code);
    } catch (error) {
      toast(reasonOf(error), "error");
      setOpening(false);
    }
  }

  return (
    <div className="row">
      <Button icon={RotateCcw} onClick={() => setReopening(true)}>
        Reopen
      </Button>
      <Button variant="primary" icon={Repeat} busy={opening} onClick={again}>
        {successor ? "Go to the next game" : "Same again"}
      </Button>
      {reopening && (
        <Confirm
          title="Reopen the night?"
          label="Reopen the night"
          command={{ type: "reopen_night" }}
          onClose={() => setReopening(false)}
        >
          {view.tournament?.deal && "This cancels the deal. "}
          {view.real_chips ? "Every entry stays." : "Everyone keeps their stack."}
        </Confirm>
      )}
    </div>
  );
}

function Heading({ title, page }: { title: string; page?: string }) {
  return (
    <h3>
      {title} {page && <span className="eyebrow poker-settle-page">{page}</span>}
    </h3>
  );
}

export default function SettleUp({ tv }: { tv: boolean }) {
  const { view } = useNight();
  const season = useSeason(useGameClub() === null).value;
  const inTurn = useTurns(tv);
  const deal = view.tournament?.deal;
  const [first, ...level] = view.tournament?.places.filter(({ place }) => place === 1) ?? [];
  const winner = level.length === 0 && ledgerLine(view, first?.player);
  const summary = [
    ...(view.real_chips ? [] : [counted(view.hand, "hand")]),
    counted(view.ledger.length, "player"),
  ];
  return (
    <main
      className="poker-settle"
      data-tv={tv || undefined}
      style={{ "--lines": Math.min(view.ledger.length, LINES_ON_A_TV) } as CSSProperties}
    >
      <BannerSlot className="poker-settle-wide" />
      <div className="poker-settle-head">
        <div>
          <p className="eyebrow">{[...summary, ...(deal ? [DEALS[deal]] : [])].join(" · ")}</p>
          <h2>Time to settle up</h2>
          {winner && (
            <p className="poker-champion">
              <Trophy aria-hidden /> <bdi>{winner.name}</bdi> wins the tournament
            </p>
          )}
        </div>
        {view.may_manage && <WhatNext />}
      </div>
      <Answered answer={useSettlement()}>
        {(settlement) => (
          <>
            <section className="panel stack">
              <Heading title="Who pays whom" page={inTurn(settlement.payments).page} />
              {!tv && <MyBalance />}
              <Payments
                settlement={{ ...settlement, payments: inTurn(settlement.payments).lines }}
              />
              {!tv && <OldDebts settlement={settlement} />}
              {!tv && <TakeHome settlement={settlement} />}
              {!tv && <AlsoCounted settlement={settlement} />}
            </section>
            <section className="panel stack">
              <Heading title="Results" page={inTurn(settlement.lines).page} />
              <Results settlement={{ ...settlement, lines: inTurn(settlement.lines).lines }} />
            </section>
          </>
        )}
      </Answered>
      {!tv && <ClubOffer className="poker-settle-wide" />}
      {!tv && !view.real_chips && (
        <section className="panel stack poker-settle-wide">
          <h3>Through the night</h3>
          <StackChart />
        </section>
      )}
      {!tv && season && season.games.length > 1 && (
        <section className="panel stack poker-settle-wide">
          <h3>The season</h3>
          <Standings season={season} />
        </section>
      )}
    </main>
  );
}

import { useEffect, useEffectEvent } from "react";
import { useLocation, useSearch } from "wouter";
import { utcOffset } from "../net/routes/clubs";
import { counted, Page, Tabs } from "../ui";
import { ClubMenu } from "./ClubMenu";
import { useClub } from "./club";
import { Standings } from "./league/Standings";
import { Money } from "./money/Money";
import { Nights } from "./nights/Nights";
import { Asking } from "./people/Members";
import { People } from "./people/People";
import { Visitor } from "./people/Visitor";
import { ImportDialog } from "./sheets/ImportDialog";
import { TonightCard } from "./tonight/TonightCard";
import { TonightDialog } from "./tonight/TonightDialog";
import { useEnterGame } from "./useEnterGame";

const PANELS = { standings: Standings, nights: Nights, debts: Money, people: People };
const TABS = [
  { value: "standings", label: "Standings" },
  { value: "nights", label: "Nights" },
  { value: "debts", label: "Debts" },
  { value: "people", label: "People" },
] as const;

/** A club that was a season does not know its time zone until an organiser opens it. */
function useTimeZone() {
  const { club, send } = useClub();
  const unknown = club.organising?.utc_offset === null;
  const tell = useEffectEvent(() => send({ type: "change_club", utc_offset: utcOffset() }));
  useEffect(() => {
    if (unknown) tell();
  }, [unknown]);
}

/** A club started from a spreadsheet is opened with `?import`, and the lobby sends `?tonight`. */
function useErrand() {
  const { liveGame, organises, show } = useClub();
  const [path, navigate] = useLocation();
  const enter = useEnterGame(liveGame?.code ?? "");
  const errand = useSearch();
  const run = useEffectEvent(() => {
    navigate(path, { replace: true });
    if (errand === "import" && organises) show(<ImportDialog />);
    if (errand !== "tonight") return;
    if (liveGame) enter.run();
    else if (organises) show(<TonightDialog />);
  });
  useEffect(() => {
    if (errand) run();
  }, [errand]);
}

export function Home({ tab: wanted }: { tab?: string }) {
  const { club, code, isMember, people, seasons } = useClub();
  const [, navigate] = useLocation();
  useTimeZone();
  useErrand();
  const tabs = TABS.filter(({ value }) => isMember || value === "standings" || value === "nights");
  const tab = tabs.find(({ value }) => value === wanted)?.value ?? "standings";
  const Panel = PANELS[tab];
  const nights = seasons.reduce((sum, season) => sum + season.nights, 0);
  const members = people.filter(({ guest }) => !guest).length;
  return (
    <Page
      title={club.name}
      lead={nights > 0 && `${counted(members, "player")} · ${counted(nights, "night")}`}
      actions={isMember && <ClubMenu />}
      className="club"
    >
      <TonightCard />
      <Asking />
      {club.records && (
        <Tabs
          label="The club"
          tabs={tabs}
          value={tab}
          onChange={(next) => navigate(`/c/${code}/${next}`, { replace: true })}
        >
          <Panel />
        </Tabs>
      )}
      {!isMember && <Visitor />}
    </Page>
  );
}

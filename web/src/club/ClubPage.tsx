import { SearchX } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { api, dataOf, inRoom } from "../net/http";
import { ownClubs } from "../net/routes/clubs";
import { useAnswer } from "../net/useAnswer";
import { Button, Loading, LobbyLink, Notice } from "../ui";
import { ALL_TIME, type Club, ClubContext, refreshClub } from "./club";
import { Home } from "./Home";
import { PersonPage } from "./league/PersonPage";
import "./club.css";

const LOOK_AGAIN_EVERY = 15_000;

/** A page that is left open learns of tonight's game, and keeps what it has if the Wi-Fi drops. */
function useLatest(code: string) {
  const token = useAnswer(["club token"], ownClubs);
  const secret = token.value?.token;
  const answer = useAnswer(secret ? ["club", code] : null, () =>
    dataOf(api.GET("/api/clubs/{code}", inRoom(code, secret))),
  );
  const [club, setClub] = useState<Club>();
  if (answer.value && answer.value !== club) setClub(answer.value);
  useEffect(() => {
    const look = () => document.hidden || refreshClub(code);
    const timer = setInterval(look, LOOK_AGAIN_EVERY);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, [code]);
  return { token: secret, club, failed: token.error ? token : answer };
}

interface Props {
  code: string;
  tab?: string;
  person?: string;
}

/** A club's lasting address. */
export default function ClubPage({ code, tab, person }: Props) {
  const { token, club, failed } = useLatest(code);
  const [chosen, chooseSeason] = useState<number>();
  const [dialog, show] = useState<ReactNode>(null);
  // Each page starts at its top, however far down its link was.
  useEffect(() => {
    if (person) document.documentElement.scrollTop = 0;
  }, [person]);
  if (!token || !club) {
    if (!failed.error) return <Loading screen />;
    const actions = (
      <>
        <Button onClick={failed.retry}>Try again</Button>
        <LobbyLink variant="primary" />
      </>
    );
    return (
      <Notice screen icon={SearchX} title="That club cannot be opened" actions={actions}>
        {failed.error}
      </Notice>
    );
  }
  const stillThere = chosen === ALL_TIME || club.records?.seasons.some(({ id }) => id === chosen);
  const season = (stillThere ? chosen : club.records?.season) ?? ALL_TIME;
  return (
    <ClubContext value={{ token, club, season, chooseSeason, show }}>
      {person && club.records ? <PersonPage person={Number(person)} /> : <Home tab={tab} />}
      {dialog}
    </ClubContext>
  );
}

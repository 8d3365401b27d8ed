import { Compass } from "lucide-react";
import { lazy, Suspense } from "react";
import { Route, Switch, useLocation } from "wouter";
import { Crashed } from "./Crashed";
import { greeted } from "./net/routes/me";
import { RoomPage } from "./room-page/RoomPage";
import { WatchPage } from "./room-page/WatchPage";
import { Announcer, Loading, LobbyLink, NeedsRecentBrowser, Notice, Toasts } from "./ui";

/** A page that shows the blackjack record waits until the server has said whose it is. */
const withRecord = <Page,>(page: Promise<Page>) => greeted().then(() => page);

const Lobby = lazy(() => import("./lobby/Lobby"));
const LabPage = lazy(() => import("./lab/LabPage"));
const SchoolPage = lazy(() => withRecord(import("./lab/school/SchoolPage")));
const DrillsPage = lazy(() => withRecord(import("./lab/drills/DrillsPage")));
const ReviewPage = lazy(() => withRecord(import("./lab/review/ReviewPage")));
const DailyPage = lazy(() => import("./daily/DailyPage"));
const ClubPage = lazy(() => import("./club/ClubPage"));
const NewClubPage = lazy(() => import("./club/NewClubPage"));
const LinkPage = lazy(() => import("./room-page/LinkPage"));

function Nowhere() {
  const lobby = <LobbyLink variant="primary" />;
  return <Notice screen icon={Compass} title="There is no such page" actions={lobby} />;
}

export function App() {
  const [address] = useLocation();
  return (
    <Crashed address={address}>
      <Suspense fallback={<Loading screen />}>
        <Switch>
          <Route path="/" component={Lobby} />
          <Route path="/r/:code">
            {({ code }) => <RoomPage key={code} code={code.toUpperCase()} />}
          </Route>
          <Route path="/r/:code/tv">
            {({ code }) => <WatchPage key={code} code={code.toUpperCase()} />}
          </Route>
          <Route<{ code: string; tab?: string; person?: string }> path="/c/:code/:tab?/:person?">
            {({ code, tab, person }) => (
              <ClubPage key={code} code={code.toUpperCase()} {...{ tab, person }} />
            )}
          </Route>
          <Route path="/clubs/new" component={NewClubPage} />
          <Route path="/link" component={LinkPage} />
          <Route path="/lab/:tool?">
            <NeedsRecentBrowser what="The lab">
              <LabPage />
            </NeedsRecentBrowser>
          </Route>
          <Route path="/daily">
            <NeedsRecentBrowser what="The daily shoe">
              <DailyPage />
            </NeedsRecentBrowser>
          </Route>
          <Route path="/school/*?">
            <NeedsRecentBrowser what="The school">
              <SchoolPage />
            </NeedsRecentBrowser>
          </Route>
          <Route path="/drills">
            <NeedsRecentBrowser what="A drill">
              <DrillsPage />
            </NeedsRecentBrowser>
          </Route>
          <Route path="/review">
            <NeedsRecentBrowser what="Your review">
              <ReviewPage />
            </NeedsRecentBrowser>
          </Route>
          <Route component={Nowhere} />
        </Switch>
      </Suspense>
      <Toasts />
      <Announcer />
    </Crashed>
  );
}

import { ChartLine, Sheet, Target } from "lucide-react";
import { Link } from "wouter";
import { Dialog } from "../../ui";
import { BackupButton } from "../BackupButton";
import { HomeScreen } from "../HomeScreen";
import { CareerTile, type CareerTileProps, DailyTile, LabTile, Tile } from "./Tiles";

/** All that the lobby leaves out for a newcomer. */
export function MoreDialog({ onClose, ...career }: CareerTileProps & { onClose: () => void }) {
  return (
    <Dialog title="More" onClose={onClose} className="lobby-more">
      <h3 className="eyebrow">Blackjack</h3>
      <div className="lobby-tiles">
        <CareerTile {...career} />
        <DailyTile />
        <Link href="/drills" className="lobby-tile">
          <Tile icon={Target} name="Drills" state="One decision at a time" />
        </Link>
        <Link href="/review" className="lobby-tile">
          <Tile icon={ChartLine} name="Review" state="Your luck and your skill" />
        </Link>
        <LabTile />
      </div>
      <h3 className="eyebrow">Poker</h3>
      <Link href="/clubs/new" className="lobby-tile">
        <Tile
          icon={Sheet}
          name="Bring a spreadsheet"
          state="A club keeps a weekly game's standings and debts"
        />
      </Link>
      <div className="lobby-more-foot">
        <HomeScreen />
        <BackupButton />
        <a href="/licences.txt">Licences</a>
      </div>
    </Dialog>
  );
}

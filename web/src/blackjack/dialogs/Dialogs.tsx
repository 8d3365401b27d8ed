import type { ComponentType } from "react";
import { PeopleDialog } from "../../room";
import type { DialogName } from "../context";
import { ShoeDialog } from "../shoe/ShoeDialog";
import { Standings } from "../standings/Standings";
import { Career } from "./Career";
import { Help } from "./Help";
import { Invite } from "./Invite";
import { Settings } from "./Settings";
import { Summary } from "./Summary";
import "./dialogs.css";

const DIALOGS: Record<DialogName, ComponentType<{ onClose: () => void }>> = {
  settings: Settings,
  help: Help,
  shoe: ShoeDialog,
  standings: Standings,
  invite: Invite,
  people: PeopleDialog,
  summary: Summary,
  career: Career,
};

export function Dialogs({ name, onClose }: { name: DialogName; onClose: () => void }) {
  const Opened = DIALOGS[name];
  return <Opened onClose={onClose} />;
}

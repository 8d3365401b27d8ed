import {
  Briefcase,
  FileDown,
  FileUp,
  KeyRound,
  MonitorSmartphone,
  QrCode,
  Settings,
  SlidersHorizontal,
} from "lucide-react";
import { api, dataOf } from "../net/http";
import { DevicesDialog } from "../room/DevicesDialog";
import { InvitationDialog } from "../room/Invite";
import { IconButton, Menu } from "../ui";
import { useClub } from "./club";
import { ChipCaseDialog } from "./settings/ChipCaseDialog";
import { RecoverDialog, RecoveryCodeDialog } from "./settings/recovery";
import { SettingsDialog } from "./settings/SettingsDialog";
import { SetUpsDialog } from "./settings/SetUpsDialog";
import { ExportDialog } from "./sheets/ExportDialog";
import { ImportDialog } from "./sheets/ImportDialog";

function ClubLink() {
  const { code, asMember, close } = useClub();
  return (
    <InvitationDialog
      title="The club's link"
      about={`club ${code}`}
      ask={() => dataOf(api.GET("/api/clubs/{code}/invitation", asMember))}
      heading={
        <p>
          It never changes, and leads to tonight's game, the standings and each member's own page.
        </p>
      }
      onClose={close}
    />
  );
}

export function ClubMenu() {
  const { show, close, organises } = useClub();
  return (
    <>
      <IconButton icon={QrCode} label="The club's link" onClick={() => show(<ClubLink />)} />
      <Menu
        label="Club menu"
        items={[
          organises && {
            label: "Club settings",
            icon: Settings,
            onSelect: () => show(<SettingsDialog />),
          },
          organises && {
            label: "Saved set-ups",
            icon: SlidersHorizontal,
            onSelect: () => show(<SetUpsDialog />),
          },
          organises && {
            label: "Chip case",
            icon: Briefcase,
            onSelect: () => show(<ChipCaseDialog />),
          },
          organises && {
            label: "Import results",
            icon: FileUp,
            startsGroup: true,
            onSelect: () => show(<ImportDialog />),
          },
          { label: "Export", icon: FileDown, onSelect: () => show(<ExportDialog />) },
          {
            label: "Use another device",
            icon: MonitorSmartphone,
            startsGroup: true,
            onSelect: () => show(<DevicesDialog onClose={close} />),
          },
          {
            label: organises ? "Recovery code" : "I'm an organiser",
            icon: KeyRound,
            onSelect: () => show(organises ? <RecoveryCodeDialog /> : <RecoverDialog />),
          },
        ]}
      />
    </>
  );
}

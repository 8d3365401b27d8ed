export { InviteCard, InviteDialog } from "./Invite";
export { PeopleDialog } from "./PeopleDialog";
export { RenameDialog } from "./RenameDialog";
export { ThatsMe, useClaimable } from "./ThatsMe";
export { useOpenTable } from "./useOpenTable";

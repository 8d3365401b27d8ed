export { DevicesDialog } from "./DevicesDialog";
export { InviteCard, InviteDialog } from "./Invite";
export { labelled, labelOf, ownIdentity, ownMember } from "./labels";
export { type KnownPlayer, recall } from "./people/known";
export { PeopleDialog } from "./people/PeopleDialog";
export { ThatsMe, useClaimable } from "./people/ThatsMe";
export { useNameCheck } from "./people/useNameCheck";
export { RenameDialog } from "./RenameDialog";
export { useOpenTable } from "./useOpenTable";

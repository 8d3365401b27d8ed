export { InviteCard, InviteDialog } from "./Invite";
export { PeopleDialog } from "./PeopleDialog";
export { ThatsMe } from "./ThatsMe";
export { useOpenTable } from "./useOpenTable";

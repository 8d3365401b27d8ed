export { Coach } from "./Coach";
export { CoachSettings } from "./CoachSettings";

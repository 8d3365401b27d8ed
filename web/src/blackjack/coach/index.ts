export { Coach } from "./Coach.tsx";
export { CoachSettings } from "./CoachSettings.tsx";

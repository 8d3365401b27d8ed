import { Info } from "lucide-react";
import { counted } from "../../ui";
import { useOpenDialog } from "../dialogs";
import { useNight } from "../night";
import "./games.css";

/** The cards, what wins, and the betting. */
export function Rules() {
  const { rules, name } = useNight().view.playing;
  return (
    <ul className="poker-rules" aria-label={`The rules of ${name}`}>
      {rules.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

/** "2 more hands, then Razz". Null unless the games rotate. */
export function useWhatFollows(): string | null {
  const { view, inHand } = useNight();
  if (!view.rotation) return null;
  const { hands_left, games } = view.rotation;
  const [due, following] = games;
  if (due !== view.playing.name) return `Then back to ${due}`;
  const left = inHand && hands_left === 1 ? "Last hand" : `${counted(hands_left, "hand")} left`;
  return `${left}, then ${following}`;
}

/** Printed on the felt, with the stage. A tap opens its rules. */
export function GameName({ stage }: { stage: string }) {
  const { name } = useNight().view.playing;
  const lastWord = name.lastIndexOf(" ") + 1;
  const open = useOpenDialog();
  return (
    <button type="button" className="poker-game-name" onClick={() => open({ kind: "rules" })}>
      <b>
        <span className="sr-only">Rules: </span>
        {name.slice(0, lastWord)}
        <span className="poker-last-word">
          {name.slice(lastWord)} <Info size="0.9em" aria-hidden />
        </span>
      </b>{" "}
      <span className="poker-stage">{stage}</span>
    </button>
  );
}

import { Button, useShortcuts } from "../../ui";
import { nameAt, useNight } from "../night";
import { MyStack } from "./MyStack";
import "./several.css";

/** In stud the upcards decide who starts, and only the people at the table can see them. */
export function FirstToAct({ seats }: { seats: number[] }) {
  const { view, send } = useNight();
  const name = (seat: number) => send({ type: "first_to_act", seat });
  useShortcuts(
    Object.fromEntries(seats.map((seat) => [seat % 10, () => name(seat)])),
    view.may_name_first,
  );
  const question = view.phase === "third_street" ? "Who brings it in?" : "Who starts?";
  if (!view.may_name_first) {
    return (
      <>
        <MyStack />
        <p className="poker-waiting">{question} A player in the hand taps that seat.</p>
      </>
    );
  }
  return (
    <div className="poker-question">
      <p>{question}</p>
      <fieldset className="poker-names poker-names-dock" aria-label={question}>
        {seats.map((seat) => (
          <Button key={seat} aria-keyshortcuts={String(seat % 10)} onClick={() => name(seat)}>
            <i aria-hidden data-seat-number={seat} />
            <bdi>{nameAt(view, seat)}</bdi>
          </Button>
        ))}
      </fieldset>
    </div>
  );
}

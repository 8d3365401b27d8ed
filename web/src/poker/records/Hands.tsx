import { ChevronLeft, ChevronRight, History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, dataOf } from "../../net/http";
import type { Schema } from "../../net/types";
import { useAnswer } from "../../net/useAnswer";
import { Answered, Button, Dialog, Notice, PlayingCard } from "../../ui";
import type { Closable } from "../dialogs";
import { showChips, showOnTable, useNight } from "../night";
import { Middle } from "../table/Middle";
import { Oval } from "../table/Oval";
import { Plate } from "../table/Plate";
import { Pages, timeOfDay } from "./Pages";

type PastHand = Schema<"PastHand">;

interface ShownProps {
  shown: Schema<"ShowdownQuestion">;
  seats: Schema<"ReplaySeat">[];
}

/** What was entered under "Who wins?". */
function ShownCards({ shown, seats }: ShownProps) {
  const boards = [shown.board, ...shown.more_boards].filter((cards) => cards.length > 0);
  const rows = [
    ...boards.map((cards, index) => ({
      cards,
      name: boards.length > 1 ? `Board ${index + 1}` : "Board",
    })),
    ...shown.hands.map(({ seat, cards }) => ({
      cards,
      name: seats.find((each) => each.seat === seat)?.name,
    })),
  ];
  return (
    <ul className="poker-shown" aria-label="Cards shown">
      {rows.map(({ name, cards }) => (
        <li key={cards.join()}>
          <bdi>{name}</bdi>
          <div>
            {cards.map((card) => (
              <PlayingCard key={card} card={card} />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

interface StepProps extends Pick<PastHand, "playing"> {
  replay: Schema<"HandReplay">;
  index: number;
}

function Step({ replay, index, playing }: StepProps) {
  const { view } = useNight();
  const step = replay.steps[index];
  if (!step) return null;
  const places = step.seats.map(({ seat, name, stack, bet, folded }) => ({
    seat,
    bet,
    plate: (hanging: ReactNode) => (
      <Plate
        bet={hanging}
        {...{ seat, name }}
        stack={<span className="amount">{showOnTable(view, stack)}</span>}
        look={folded ? "folded" : seat === step.seat ? "acting" : "plain"}
        note={folded ? "Folded" : null}
        positions={replay.positions}
        noBlinds={!replay.has_blinds || replay.bomb_pot > 0}
      />
    ),
  }));
  return (
    <>
      <Oval places={places}>
        <Middle
          phase={step.phase}
          stage={playing ? `${playing} · ${step.stage}` : step.stage}
          pot={step.pot}
          game={replay}
          boards={step.boards}
        />
      </Oval>
      <p role="status">{step.text}</p>
      {replay.shown && <ShownCards shown={replay.shown} seats={step.seats} />}
    </>
  );
}

function ReplayDialog({ hand, onClose }: Closable & { hand: PastHand }) {
  const { code, asMember } = useNight();
  const { version } = hand;
  const [index, setIndex] = useState(0);
  const answer = useAnswer(["replay", code, version], () =>
    dataOf(
      api.GET("/api/rooms/{code}/holdem/hands/{version}", {
        ...asMember,
        params: { path: { code, version } },
      }),
    ),
  );
  const last = (answer.value?.steps.length ?? 1) - 1;
  const actions = (
    <>
      <Button
        icon={ChevronLeft}
        disabledReason={index === 0 && "This is the start of the hand."}
        onClick={() => setIndex(index - 1)}
      >
        Back
      </Button>
      <input
        type="range"
        aria-label="Step"
        max={last}
        value={index}
        onChange={(event) => setIndex(event.target.valueAsNumber)}
      />
      <Button
        autoFocus
        variant="primary"
        icon={ChevronRight}
        busy={answer.loading}
        disabledReason={answer.value && index === last ? "This is the end of the hand." : null}
        onClick={() => setIndex(index + 1)}
      >
        Next
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Hand ${hand.hand}`}
      size="large"
      className="poker-replay"
      {...{ actions, onClose }}
    >
      <Answered answer={answer}>
        {(replay) => <Step {...{ replay, index }} playing={hand.playing} />}
      </Answered>
    </Dialog>
  );
}

export function Hands() {
  const { view, inHand, code, asMember } = useNight();
  const [shown, setShown] = useState<PastHand | null>(null);
  function read(before?: number) {
    const params = { path: { code }, query: { before } };
    return dataOf(api.GET("/api/rooms/{code}/holdem/hands", { ...asMember, params }));
  }
  return (
    <>
      <Pages name="hands" read={read} freshness={`${view.hand} ${inHand}`}>
        {({ hands }) =>
          hands.length === 0 ? (
            <Notice icon={History} title="No hands yet">
              Each finished hand can be stepped through here.
            </Notice>
          ) : (
            <ul className="poker-list">
              {hands.map((hand) => (
                <li key={hand.version}>
                  <button type="button" className="poker-line" onClick={() => setShown(hand)}>
                    <span className="poker-disc">{hand.hand}</span>
                    <span className="poker-grow">
                      {hand.outcome}
                      <small>
                        {hand.playing && `${hand.playing} · `}Pot {showChips(view, hand.pot)} ·{" "}
                        {timeOfDay(hand.at)}
                      </small>
                    </span>
                    <ChevronRight size={18} aria-hidden />
                  </button>
                </li>
              ))}
            </ul>
          )
        }
      </Pages>
      {shown && <ReplayDialog hand={shown} onClose={() => setShown(null)} />}
    </>
  );
}

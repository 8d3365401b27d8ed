import { ReceiptText } from "lucide-react";
import { useState } from "react";
import { Button, IconButton, Menu } from "../../ui";
import { nameAt, ordinal, useNight } from "../night";
import { contestName, contestsOf } from "./parts";
import { SharesDialog } from "./SharesDialog";
import type { Payout } from "./usePayout";

const RUNS = ["Run it once", "Run it twice", "Run it three times"];
const FEW_CONTESTS = 3;

/** The boards and the halves, each with who has it so far. */
function ContestTabs({ payout }: { payout: Payout }) {
  const { view } = useNight();
  const contests = contestsOf(view);
  return contests.map((contest, index) => {
    const parts = (payout.preview.value?.pots ?? []).filter(
      ({ board, half }) => board === contest.board && half === contest.half,
    );
    const seats = new Set(parts.flatMap(({ winners }) => winners));
    const names = [...seats].map((seat) => nameAt(view, seat)).join(", ");
    const waiting = parts.length === 0 || parts.some((part) => payout.waiting.includes(part));
    const open = index === payout.contest;
    const name = contestName(contest);
    const short = `${ordinal(contest.board ?? 1)} ${contest.half === "low" ? "lo" : "hi"}`;
    return (
      <Button
        key={name}
        variant="ghost"
        aria-pressed={open}
        onClick={() => payout.aimAt({ contest: index })}
      >
        <b>{contests.length > FEW_CONTESTS ? short : name}</b>{" "}
        <small>
          <bdi>{names || (waiting ? (open ? "Who?" : "–") : "No low")}</bdi>
        </small>
      </Button>
    );
  });
}

/** The row above the winners, in a hand whose pots are divided. */
export function Contests({ payout }: { payout: Payout }) {
  const { view, send } = useNight();
  const [listing, setListing] = useState(false);
  const { this_hand: hand, may_run_it } = view;
  const runs = hand?.can_run_it && may_run_it ? RUNS : [];
  const run = (times: number) => () => send({ type: "run_it", times });
  const list = { label: "Each share", icon: ReceiptText };
  return (
    <div
      className="poker-contests"
      data-many={contestsOf(view).length > FEW_CONTESTS + 1 || undefined}
    >
      <ContestTabs payout={payout} />
      {runs.length > 0 ? (
        <Menu
          label="Shares and boards"
          items={[
            { ...list, onSelect: () => setListing(true) },
            ...runs.map((label, index) => ({
              label,
              checked: hand?.boards === index + 1,
              startsGroup: index === 0,
              onSelect: run(index + 1),
            })),
          ]}
        />
      ) : (
        <IconButton {...list} onClick={() => setListing(true)} />
      )}
      {listing && <SharesDialog payout={payout} onClose={() => setListing(false)} />}
    </div>
  );
}

import { useState } from "react";
import { api, dataOf } from "../../net/http";
import { useAnswer } from "../../net/useAnswer";
import { Answered, Button, Dialog, formatChips, Segmented } from "../../ui";
import type { Closable } from "../dialogs";
import { Problem, useSubmit } from "../forms";
import { money, useNight } from "../night";

const METHODS = {
  icm: "Each stack is paid what it could expect to win from the prizes left.",
  chips: "The money is shared by the size of the stacks, which favours the leader.",
};

export default function DealDialog({ onClose }: Closable) {
  const { view, code, asMember } = useNight();
  const [method, setMethod] = useState<keyof typeof METHODS>("icm");
  const answer = useAnswer(["deals", code, view.version], () =>
    dataOf(api.GET("/api/rooms/{code}/holdem/deals", asMember)),
  );
  const { submit, busy, error } = useSubmit(onClose);
  const action = (
    <Button
      variant="primary"
      busy={busy || answer.loading}
      disabledReason={view.tournament?.why_not_agree_deal}
      onClick={() => submit({ type: "agree_deal", method })}
    >
      Everyone agrees
    </Button>
  );
  return (
    <Dialog title="Agree a deal" onClose={onClose} actions={action}>
      <Segmented
        label="Share the prizes"
        hint={METHODS[method]}
        value={method}
        options={[
          { value: "icm", label: "By ICM" },
          { value: "chips", label: "By chips" },
        ]}
        onChange={setMethod}
      />
      <Answered answer={answer}>
        {({ shares, currency, to_share }) => (
          <>
            <ul className="poker-list">
              {shares.map(({ player, name, chips, prizes }) => (
                <li key={player} className="poker-line">
                  <span className="poker-grow">
                    <bdi>{name}</bdi>
                    <small>{formatChips(chips)} chips</small>
                  </span>
                  <span className="amount">{money(prizes[method] ?? 0, currency)}</span>
                </li>
              ))}
            </ul>
            <p>This shares {money(to_share, currency)} and ends the tournament.</p>
          </>
        )}
      </Answered>
      <Problem>{error}</Problem>
    </Dialog>
  );
}

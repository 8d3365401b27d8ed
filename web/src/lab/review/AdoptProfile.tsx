import { useEffect, useState } from "react";
import { api, bearer, dataOf, reasonOf } from "../../net/http";
import { switchRecord } from "../../net/routes/me";
import { useAnswer } from "../../net/useAnswer";
import { ConfirmDialog, CopyButton, counted, toast } from "../../ui";

/** The token of a `/review#TOKEN` link. It is a secret, so it leaves the address bar at once. */
function useLinkedToken() {
  const [token, setToken] = useState<string | null>(null);
  useEffect(() => {
    function take() {
      const given = location.hash.slice(1);
      if (!given) return;
      history.replaceState(history.state, "", location.pathname);
      if (/^[\w-]{22,128}$/.test(given)) setToken(given);
      else toast("That link is not whole. Copy it again from the other browser.", "error");
    }
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);
  return [token, () => setToken(null)] as const;
}

/** The number of rounds in a record, which is that of its latest. */
function useRounds(token: string) {
  const { value } = useAnswer(["latest round", token], () =>
    dataOf(
      api.GET("/api/profile/rounds", { params: { query: { limit: 1 } }, headers: bearer(token) }),
    ),
  );
  return value && (value.rounds[0]?.number ?? 0);
}

interface AdoptProfileProps {
  current: string;
  onAdopt: (token: string) => void;
}

export function AdoptProfile({ current, onAdopt }: AdoptProfileProps) {
  const [linked, dismiss] = useLinkedToken();
  if (!linked || linked === current) return null;

  const adopt = () =>
    switchRecord(linked).then(
      () => {
        onAdopt(linked);
        dismiss();
      },
      (error) => toast(reasonOf(error), "error"),
    );
  return (
    <ConfirmDialog
      title="Use this record here?"
      confirmLabel="Use this record"
      onConfirm={adopt}
      onClose={dismiss}
    >
      <Consequences key={linked} linked={linked} current={current} />
    </ConfirmDialog>
  );
}

function Consequences({ linked, current }: { linked: string; current: string }) {
  const [theirs, ours] = [useRounds(linked), useRounds(current)];
  return (
    <div className="stack">
      <p>
        The link opens a blackjack record{theirs !== undefined && ` of ${counted(theirs, "round")}`}
        . Every round that you play from now on will add to it.
      </p>
      {!!ours && (
        <>
          <p>
            You will let go of your present record, of {counted(ours, "round")}. Keep that one's
            link if you may want it back.
          </p>
          <CopyButton text={`${location.origin}/review#${current}`}>
            Copy the present link
          </CopyButton>
        </>
      )}
    </div>
  );
}

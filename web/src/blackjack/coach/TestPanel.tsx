import { ClipboardCheck } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { DiscardTray } from "../../lab/practice/DiscardTray";
import { NumberAnswer } from "../../lab/practice/NumberAnswer";
import { Matchup } from "../../lab/review/Matchup";
import { hideTable } from "../../net/browserStorage";
import { api, dataOf } from "../../net/http";
import { useRoom } from "../../net/room";
import type { Schema } from "../../net/types";
import { queryClient, useAnswer } from "../../net/useAnswer";
import { useToastedAttempt } from "../../net/useSubmission";
import { Button, ConfirmDialog, classes, Dialog } from "../../ui";
import type { TableView } from "../types";
import "./TestPanel.css";

type Test = Schema<"ShoeUnderTest">;

/** The viewer's test at this table. Null when they are taking none. */
export function useShoeTest() {
  const { code, asMember } = useRoom();
  return useAnswer(["test shoe", code], async () => {
    const { data } = await api.GET("/api/rooms/{code}/test-shoe", asMember);
    return data ?? null;
  });
}

/** Whether to show a dialog about `subject`: at once, or a quick player deals on past it. */
function usePrompt(subject: string | false) {
  const [closed, close] = useState<string | false>(false);
  return {
    open: !!subject && closed !== subject,
    show: () => close(false),
    close: () => close(subject),
  };
}

/** In the coach's place during a test shoe. It gives nothing away, and asks for the count. */
export function TestPanel({ view, test, strip }: { view: TableView; test: Test; strip: boolean }) {
  const { code, asMember } = useRoom();
  const [, navigate] = useLocation();
  const { run: request, busy } = useToastedAttempt();
  const [quitting, setQuitting] = useState(false);
  const [looking, setLooking] = useState(false);
  const { shoe, round } = view;
  const between = view.phase === "betting";
  const over = shoe.number > test.shoe;
  const due = !over && between && shoe.dealt >= (test.count_due_at ?? Number.POSITIVE_INFINITY);
  const counting = usePrompt(due && `count at ${shoe.dealt}`);
  const ending = usePrompt(over && between && `end at ${shoe.dealt}`);

  const say = (answer: string | null) =>
    request(async () => {
      const given = { ...asMember, body: { answer } };
      const next = await dataOf(api.POST("/api/rooms/{code}/test-shoe/count", given));
      queryClient.setQueryData(["test shoe", code], next);
    });
  const end = () =>
    request(async () => {
      await api.POST("/api/rooms/{code}/test-shoe/end", asMember);
      navigate(`/school/test-shoe/${code}`, { replace: true });
      // The lobby goes back to offering the table that the player had before.
      hideTable(code);
    });

  const inTray = { cards: Math.min(shoe.dealt, shoe.size), decks: shoe.decks };
  const tray = <DiscardTray tray={inTray} measured={false} />;
  const lastCards = round && (
    <Matchup
      hands={round.spots.flatMap(({ hands }) => hands.map(({ cards }) => cards))}
      dealer={round.dealer.cards.filter((card) => card !== null)}
    />
  );
  const report = (
    <Button variant="primary" busy={busy} onClick={end}>
      See the report
    </Button>
  );
  const lost = (
    <Button variant="ghost" busy={busy} onClick={() => say(null)}>
      I have lost the count
    </Button>
  );
  return (
    <section className={classes("coach coach-test", strip && "coach-strip")} aria-label="Test shoe">
      <div className="coach-head">
        <ClipboardCheck size={20} aria-hidden />
        <p>
          <b>Test shoe</b> <small>{over ? "Finished" : "No hints"}</small>
        </p>
        {due && (
          <Button size="small" onClick={counting.show}>
            Count?
          </Button>
        )}
        {strip && !due && !over && (
          <Button size="small" onClick={() => setLooking(true)}>
            Tray
          </Button>
        )}
        <Button size="small" busy={busy} onClick={over ? end : () => setQuitting(true)}>
          {over ? "Report" : "End"}
        </Button>
      </div>
      {!strip && !over && <div className="coach-body coach-tray">{tray}</div>}
      <Dialog
        open={looking}
        size="small"
        title="The discard tray"
        onClose={() => setLooking(false)}
      >
        <div className="coach-tray">{tray}</div>
      </Dialog>
      <Dialog
        open={counting.open}
        title="What is the running count?"
        unsaved={false}
        onClose={counting.close}
        className="coach-count-check"
      >
        {lastCards}
        <NumberAnswer label="Running count" action="Answer" busy={busy} onAnswer={say} />
        {lost}
      </Dialog>
      <Dialog
        open={ending.open}
        title="That was the shoe"
        onClose={ending.close}
        actions={report}
        className="coach-count-check"
      >
        {lastCards}
        <p>The cut card has come out. The report marks your plays, your bets and your counts.</p>
      </Dialog>
      <ConfirmDialog
        open={quitting}
        title="End the test now?"
        confirmLabel="End and report"
        onConfirm={end}
        onClose={() => setQuitting(false)}
      >
        <p>The report covers the rounds that you have finished.</p>
      </ConfirmDialog>
    </section>
  );
}

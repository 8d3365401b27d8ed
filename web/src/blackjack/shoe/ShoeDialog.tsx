import { Download, ShieldCheck } from "lucide-react";
import { useState } from "react";
import { api, dataOf, reasonOf } from "../../net/http";
import { type Room, readLog, useRoom } from "../../net/room";
import type { Schema } from "../../net/types";
import { Button, Dialog, download, toast } from "../../ui";
import { cardsSeen, receiptOf, type ShoeRecord, useRecordsOf } from "./records";

/** The reveal of a shoe that was retired while this browser was away. */
async function findReveal(room: Room<"blackjack">, number: number) {
  let before: number | undefined;
  for (;;) {
    const page = await readLog(room, { milestones: true, limit: 200, before });
    for (const event of page.entries.flatMap((entry) => entry.events)) {
      if (event.type === "shoe_retired" && event.shoe.number === number) return event.shoe;
    }
    if (page.older === null) return undefined;
    before = page.older;
  }
}

function RetiredShoe({ record }: { record: ShoeRecord }) {
  const room = useRoom<"blackjack">();
  const [finding, setFinding] = useState<{ text: string; good: boolean }>();
  const { number } = record;

  const withReceipt = (use: (receipt: Schema<"Receipt">) => unknown) => async () => {
    try {
      const revealed = record.revealed ?? (await findReveal(room, number));
      if (revealed) await use(receiptOf(record, revealed));
      else setFinding({ text: "The server has not revealed this shoe's seed.", good: false });
    } catch (error) {
      setFinding({ text: reasonOf(error), good: false });
    }
  };
  const check = withReceipt(async (receipt) => {
    const { text } = await dataOf(api.POST("/api/receipts/verify", { body: receipt }));
    setFinding({ text, good: true });
  });
  const save = withReceipt((receipt) => {
    const name = `feltside-${room.code}-shoe-${number}.json`;
    download(name, `${JSON.stringify(receipt, null, 1)}\n`, "application/json");
  });

  return (
    <li className="bj-receipt">
      <p>
        <b>Shoe {number}</b> <small className="muted">{cardsSeen(record).length} cards seen</small>
      </p>
      <Button size="small" icon={ShieldCheck} aria-label={`Check shoe ${number}`} onClick={check}>
        Check
      </Button>
      <Button size="small" icon={Download} aria-label={`Receipt for shoe ${number}`} onClick={save}>
        Receipt
      </Button>
      <p role="status" className={finding?.good ? "good" : "bad"}>
        {finding?.text}
      </p>
    </li>
  );
}

export function ShoeDialog({ onClose }: { onClose: () => void }) {
  const { code, view, isHost, send } = useRoom<"blackjack">();
  const { shoe } = view;
  const records = useRecordsOf(code);
  const shown =
    records.find((record) => record.number === shoe.number)?.commitment ?? shoe.commitment;
  const retired = records.filter((record) => record.number < shoe.number);
  const retire = async () => (await send({ type: "retire_shoe" })) && toast("A new shoe is in.");
  return (
    <Dialog title="A shoe you can check" onClose={onClose}>
      <p>
        Before a shoe is dealt, the server commits to a secret seed, and the players' browsers add
        seeds of their own. Together they fix the order. When the shoe is retired the secret is
        shown, and every card you saw can be checked.
      </p>
      <section className="bj-commitment stack">
        <h3>Shoe {shoe.number}</h3>
        <p className="muted">
          {shoe.dealt} of {shoe.size} cards dealt.{" "}
          {shoe.cut > 1 ? `The cut card comes after ${shoe.cut}.` : "Each round has a new shoe."}
        </p>
        {shoe.stacked && (
          <p className="bad">This shoe is stacked for practice, so it cannot be checked.</p>
        )}
        {shown !== shoe.commitment && (
          <p className="bad">The server has changed this shoe's commitment.</p>
        )}
        <p className="eyebrow">Commitment</p>
        <code>{shown}</code>
        {isHost && (
          <Button disabledReason={view.why_not_retire_shoe} onClick={retire}>
            Retire shoe
          </Button>
        )}
      </section>
      <h3>Receipts</h3>
      {retired.length === 0 ? (
        <p>None yet. A shoe gets one when its cut card comes out, or when the host retires it.</p>
      ) : (
        <>
          <ul>
            {retired.map((record) => (
              <RetiredShoe key={record.number} record={record} />
            ))}
          </ul>
          <p>
            Check asks this server. To trust nobody, download the receipt and run{" "}
            <code>feltside verify RECEIPT</code> on your own computer.
          </p>
        </>
      )}
    </Dialog>
  );
}

import { CareerOffer } from "../../career/CareerOffer";
import { CareerRecord } from "../../career/CareerRecord";
import { savedTable } from "../../net/browserStorage";
import { useRoom } from "../../net/room";

/** This table's career, or the offer of one. */
export function Career({ onClose }: { onClose: () => void }) {
  const { code, view, send } = useRoom<"blackjack">();
  if (view.career) {
    const move = async (casino: typeof view.settings.casino, min_bet: number) => {
      if (await send({ type: "move_table", casino, min_bet })) onClose();
    };
    return (
      <CareerRecord career={view.career} onMove={view.me ? move : undefined} onClose={onClose} />
    );
  }
  const token = savedTable(code)?.token;
  const whyNot = view.why_not_career;
  const table = token ? { code, token, bankroll: view.bankroll, whyNot } : undefined;
  return <CareerOffer casino={view.settings.casino} table={table} onClose={onClose} />;
}

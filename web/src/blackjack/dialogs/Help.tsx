import { ACTION_KEYS, ACTION_NAMES, type Action } from "../../lab/advice/plays";
import { Dialog, KeyList } from "../../ui";
import { useTable } from "../context";

const KEYS = [
  ["Enter", "New Game"],
  ["a", "Take a seat"],
  ["x", "Twice the bet"],
  ["b", "Same as before"],
  ...(Object.keys(ACTION_KEYS) as Action[])
    .filter((action) => action !== "decline_surrender")
    .map((action) => [ACTION_KEYS[action], ACTION_NAMES[action]]),
  ["c", "Ask the coach"],
  ["Space", "Skip an animation"],
  ["Esc", "Wave the waitress off"],
  ["?", "This page"],
];

export function Help({ onClose }: { onClose: () => void }) {
  const { rules } = useTable().view.settings;
  const doubles =
    rules.double_on === "any" ? "" : ` Only on hard ${rules.double_on.replace("-", " to ")}.`;
  const early = {
    none: "",
    ten: ` It is safe even from a blackjack, but ${rules.surrender ? "not" : "is not offered"} under an ace.`,
    any: " It is safe even from a blackjack.",
  }[rules.early_surrender];
  const moves = [
    ["Hit", "Take another card."],
    ["Stand", "Keep what you have."],
    ["Double", `Double your bet, and take exactly one more card.${doubles}`],
    [
      "Split",
      `Play a pair as two hands, with a bet on each.${rules.hit_split_aces ? " Split aces may draw." : ""}`,
    ],
    ...(rules.surrender || early
      ? [["Surrender", `Give up your first two cards, and keep half the bet.${early}`]]
      : []),
    ["Insure", "Under an ace, bet half as much that the dealer has blackjack. Pays 2 to 1."],
  ];
  return (
    <Dialog title="How to play" size="large" onClose={onClose}>
      <div className="bj-help">
        <section className="stack">
          <p>
            <b>Get closer to 21 than the dealer, without going over.</b> Face cards count 10. An ace
            counts 1 or 11, and a hand is “soft” while it counts 11.
          </p>
          <dl className="bj-moves">
            {moves.map(([move, meaning]) => (
              <div key={move}>
                <dt>{move}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
          <p>
            The dealer plays last, drawing to 17{rules.dealer_hits_soft_17 && " and on soft 17"}. A
            win pays even money and a push, or tie, returns your bet. An ace and a ten-value as your
            first two cards is a blackjack, which pays {rules.blackjack_pays.replace(":", " to ")}.
            {rules.charlie > 0 && ` ${rules.charlie} cards that do not bust beat anything else.`}
            {rules.original_bets_only &&
              !rules.hole_card &&
              " A dealer's blackjack takes only your first bet."}
            {rules.continuous_shuffle && " The cards are shuffled after every round."}
          </p>
        </section>
        <section className="stack">
          <h3>Keys</h3>
          <KeyList keys={KEYS} />
        </section>
      </div>
    </Dialog>
  );
}

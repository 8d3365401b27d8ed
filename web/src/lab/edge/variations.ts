import type { Rules } from "../rules/rules";

export interface Variation {
  name: string;
  rules: Rules;
}

/** These rules with one thing changed, in each way worth a look. */
export function variationsOf(rules: Rules): Variation[] {
  const changed = (name: string, change: Partial<Rules>) => ({
    name,
    rules: { ...rules, ...change },
  });
  const flipped = (rule: keyof Rules, whenOn: string, whenOff: string) =>
    changed(rules[rule] ? whenOff : whenOn, { [rule]: !rules[rule] });
  return [
    rules.blackjack_pays === "3:2"
      ? changed("Blackjack pays 6 to 5", { blackjack_pays: "6:5" })
      : changed("Blackjack pays 3 to 2", { blackjack_pays: "3:2" }),
    flipped("dealer_hits_soft_17", "Dealer hits soft 17", "Dealer stands on soft 17"),
    rules.double_on === "any"
      ? changed("Double on 10–11 only", { double_on: "10-11" })
      : changed("Double on any two cards", { double_on: "any" }),
    flipped("double_after_split", "Double after a split", "No double after a split"),
    flipped("hole_card", "Dealer takes a hole card", "No hole card"),
    flipped("resplit_aces", "Resplit aces", "No resplitting aces"),
    flipped("surrender", "Late surrender", "No surrender"),
    ...(rules.early_surrender === "none"
      ? []
      : [changed("No early surrender", { early_surrender: "none" })]),
    ...(rules.charlie ? [changed("No Charlie", { charlie: 0 })] : []),
    ...(rules.hit_split_aces ? [changed("No hitting split aces", { hit_split_aces: false })] : []),
    ...[1, 2, 8]
      .map((decks) => (decks === rules.decks ? 6 : decks))
      .map((decks) =>
        changed(decks === 1 ? "1 deck" : `${decks} decks`, { decks, decks_cut_off: null }),
      ),
  ];
}

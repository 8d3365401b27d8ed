import type { Schema } from "../../net/types";

/** The rules that set one table apart from another, in a few words each. */
export function ruleLines(rules: Schema<"Rules">): string[] {
  return [
    rules.decks === 1 ? "1 deck" : `${rules.decks} decks`,
    `Pays ${rules.blackjack_pays.replace(":", " to ")}`,
    rules.dealer_hits_soft_17 ? "Hits soft 17" : "Stands on 17",
    rules.early_surrender === "none" ? rules.surrender && "Surrender" : "Early surrender",
    !rules.hole_card && "No hole card",
    rules.double_on !== "any" && `Double on ${rules.double_on.replace("-", "–")}`,
    !rules.double_after_split && "No double after split",
    rules.resplit_aces && "Resplit aces",
    rules.hit_split_aces && "Hit split aces",
    rules.charlie > 0 && `${rules.charlie} cards win`,
    rules.continuous_shuffle && "Continuous shuffle",
  ].filter((line) => line !== false);
}

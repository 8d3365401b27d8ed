const SUITS = "SHDC";

/** Reads "K 7h, 10♦" as cards. Ranks without a suit take the suits in turn. */
export function readCards(text: string): { cards: string[] } | { problem: string } {
  const cards: string[] = [];
  for (const word of text.split(/[\s,;]+/).filter(Boolean)) {
    const plain = word
      .toUpperCase()
      .replace(/[♠♥♦♣]\uFE0F?/, (pip) => SUITS.charAt("♠♥♦♣".indexOf(pip.charAt(0))));
    const [, rank, suit] = /^([2-9TJQKA])([SHDC])?$/.exec(plain.replace(/^10/, "T")) ?? [];
    if (!rank)
      return { problem: `“${word.slice(0, 12)}” is not a card. Write them like KS, 10H or 7.` };
    const alike = cards.filter((card) => card.startsWith(rank)).length;
    cards.push(rank + (suit ?? SUITS.charAt(alike % SUITS.length)));
  }
  return { cards };
}

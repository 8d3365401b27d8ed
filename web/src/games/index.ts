import { blackjack } from "../blackjack/listing";
import type { GameName } from "../net/types";
import { poker } from "../poker/listing";
import type { GameListing } from "../room/listing";

/** Every game, by its name on the wire. No other folder imports a game, except that a club uses poker. */
const GAMES: { [G in GameName]: GameListing<G> } = { blackjack, holdem: poker };

export function listingOf<G extends GameName>(game: G): GameListing<G> {
  return GAMES[game];
}

// Prints the millions of rounds that @blackjacktrainer/blackjack-simulator plays in a CPU second.
const path = require("node:path");

globalThis.self = globalThis; // Its bundle expects a browser's name for the global object.
const folder = path.resolve(process.argv[2], "node_modules/@blackjacktrainer/blackjack-simulator");
const { Simulator } = require(folder);

function play(hands) {
  return new Simulator({
    hands,
    playerStrategy: 1, // Basic strategy.
    playerBetSpread: [1000, 1000, 2000, 4000, 8000],
    playerSpots: [1, 1, 1, 1, 1],
    playerCount: 1,
    playerTablePosition: 1,
    deckCount: 6,
    hitSoft17: false,
    allowLateSurrender: false,
  }).run();
}

play(200_000);
const before = process.cpuUsage();
const { handsPlayed } = play(1_500_000);
const { user, system } = process.cpuUsage(before);
console.log(handsPlayed / (user + system));

// Bare sockets, since boardgame.io's own client is too slow to saturate its server.
// Prints a line after the warm-up, then the number of moves that all six players saw.
const { io } = require("socket.io-client");

const [port, tables, warmUpSeconds, seconds] = process.argv.slice(2).map(Number);
const PLAYERS = 6;
let moves = 0;

async function play(match) {
  const sockets = [];
  let heard = 0;
  const move = (stateID) => {
    const playerID = String(stateID % PLAYERS);
    const action = { type: "MAKE_MOVE", payload: { type: "act", args: [], playerID } };
    sockets[playerID].emit("update", action, stateID, match, playerID);
  };
  for (let player = 0; player < PLAYERS; player++) {
    const socket = io(`http://127.0.0.1:${port}/table`, { transports: ["websocket"], forceNew: true });
    socket.emit("sync", match, String(player), undefined, PLAYERS);
    await new Promise((resolve) => socket.once("sync", resolve));
    socket.on("update", (_match, state) => {
      if (++heard % PLAYERS !== 0) return;
      moves += 1;
      move(state._stateID);
    });
    sockets.push(socket);
  }
  move(0);
}

const pause = (duration) => new Promise((resolve) => setTimeout(resolve, duration * 1000));

async function main() {
  await Promise.all(Array.from({ length: tables }, (_, table) => play(`match-${table}`)));
  await pause(warmUpSeconds);
  moves = 0;
  console.log("warm");
  await pause(seconds);
  console.log(String(moves));
  await pause(0.5);
  process.exit(0);
}

main();

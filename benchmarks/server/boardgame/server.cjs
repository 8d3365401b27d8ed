// A six-player boardgame.io game with one of our views as its state, and next to no rules.
process.env.NODE_ENV = "production";
const { Server } = require("boardgame.io/server");
const view = require("./view.json");

const game = {
  name: "table",
  setup: () => ({ view, secret: { deck: 52 } }),
  playerView: ({ G, playerID }) => ({ ...G.view, you: playerID }),
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    act({ G }) {
      G.view.version += 1;
      G.secret.deck -= 1;
    },
  },
};

const server = Server({ games: [game], origins: [false] });
// Its own run() takes only a port, and would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]), () => console.log("ready"));

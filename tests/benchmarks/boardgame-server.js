// The peer: boardgame.io with a game whose one move adds one. Arguments: a port, and a folder or "memory".
import { createRequire } from "node:module";

const { Server, FlatFile } = createRequire(`${process.cwd()}/`)("boardgame.io/server");
const [port, folder] = process.argv.slice(2);

const counter = {
  name: "counter",
  disableUndo: true,
  setup: () => ({ count: 0 }),
  moves: {
    add: ({ G }) => {
      G.count += 1;
    },
  },
};

const server = Server({
  games: [counter],
  origins: [true],
  db: folder === "memory" ? undefined : new FlatFile({ dir: folder }),
});
const listen = server.app.listen.bind(server.app);
// Its own `run` would listen on every interface.
server.app.listen = (_, ready) => listen(Number(port), "127.0.0.1", ready);
server.run(Number(port));

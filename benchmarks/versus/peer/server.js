// boardgame.io serving a card race for two: secret hands, about 2 KB of state, about 60 moves.
// With a folder as its argument it keeps games there, and otherwise in memory.
const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const GOAL = 52;
const SUITS = ["field", "forest", "water", "cliff", "glacier"];

const shuffled = (random, count) =>
  random.Shuffle([...Array(count).keys()].map((n) => SUITS[n % SUITS.length]));

function newRunner(random) {
  const deck = shuffled(random, 60);
  return { at: 0, hand: deck.slice(55), deck: deck.slice(0, 55), spent: [] };
}

/** Any card is one step, and one that matches the space ahead is two. */
function step({ G, playerID, random }, card) {
  const runner = G.runners[playerID];
  if (!runner.hand.includes(card)) return INVALID_MOVE;
  runner.at += G.lanes[playerID][runner.at] === card ? 2 : 1;
  runner.spent.push(card);
  if (!runner.deck.length) runner.deck = random.Shuffle(runner.spent.splice(0));
  runner.hand[runner.hand.indexOf(card)] = runner.deck.pop();
}

const race = {
  name: "race",
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { step: { move: step, client: false } },
  setup: ({ random }) => ({
    lanes: [0, 1].map(() => shuffled(random, GOAL)),
    runners: [0, 1].map(() => newRunner(random)),
  }),
  endIf: ({ G }) => G.runners.some(({ at }) => at >= GOAL) || undefined,
  playerView: ({ G, playerID }) => ({
    lanes: G.lanes,
    runners: G.runners.map((runner, seat) => ({
      ...runner,
      deck: runner.deck.length,
      hand: `${seat}` === playerID ? runner.hand : runner.hand.length,
    })),
  }),
};

const [dir] = process.argv.slice(2);
Server({ games: [race], origins: [], db: dir && new FlatFile({ dir }) })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`Listening on port ${appServer.address().port}.`));

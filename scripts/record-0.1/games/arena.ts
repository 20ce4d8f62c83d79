import { BOARD_NAMES } from 'release/modes/arena/sim/boards.ts';
import { SLAB_ORDER } from 'release/modes/arena/sim/party/sudden-death.ts';
import { PICKUPS, Tile } from 'release/modes/arena/sim/tiles.ts';
import { Curse, fighterOf, Power } from 'release/modes/arena/sim/world.ts';
import { placeAt } from 'release/systems/position.ts';
import { BOMB, SPECIAL } from 'release/systems/steering.ts';
import { count, DIFFICULTIES, eventKindsIn, factsFor, wildSteerer } from './shared.ts';

export * as observer from '../observe/arena.ts';

export const TABLES = {
  events: [...eventKindsIn('modes/arena/sim/world.ts'), 'detonated', 'scorched'],
  boards: factsFor('board=', [...BOARD_NAMES, 'generated']),
  pickups: factsFor('pickedUp ', PICKUPS),
  curses: factsFor('cursed ', Object.keys(Curse).slice(1)),
  seats: [...factsFor('players=', [2, 3, 5, 6, 7, 8]), ...factsFor('teams=', [2, 3, 4])],
  draws: ['party draw', 'classic draw'],
};

/** Every pick-up and every kind of ground, with few crates in the way. */
const PLAYGROUND = [
  '###############',
  '#.ktbbh.hbbtk.#',
  '#l#d#+#c#+#d#l#',
  '#bpr>>v.===rpb#',
  '#h#s^#v+=#=s#h#',
  '#bco^<<c===*cb#',
  '#.+h#+.h.+#h+.#',
  '#bc*===c>>vocb#',
  '#h#s=#=+^#vs#h#',
  '#bpr===.^<<rpb#',
  '#l#d#+#c#+#d#l#',
  '#.ktbbh.hbbtk.#',
  '###############',
];

/** No ring faces its twin across the middle, and one is walled in. */
const ODD_RINGS = [
  '###############',
  '#..o.......*..#',
  '#...........o.#',
  '#......+......#',
  '#.....+*+.....#',
  '#......+......#',
  ...Array(6).fill('#.............#'),
  '###############',
];

/** The classic rules allow a board with no outer wall, round which all things wrap. */
const OPEN_BOARD = count(0, 12).map((y) => (y % 4 === 2 ? '...+.#.+.#.+...' : '...............'));

const fighters =
  (wildPercent, bombs = 10, specials = 10) =>
  (game, random) => {
    const presses = [
      [BOMB, bombs],
      [SPECIAL, specials],
    ];
    const seats = count(0, game.rules.seats - 1).map((seat) =>
      wildSteerer(game, seat, random, wildPercent, presses),
    );
    return () => seats.map((seat) => seat());
  };
const idle = (game) => () => Array(game.rules.seats).fill(0);

const BRISK = { countdownTicks: 10, intervalTicks: 30 };
const RICH = { ...BRISK, ...Object.fromEntries(PICKUPS.map((pickup) => [`pickupsPerHundred.${pickup}`, 9])) };
const CLOSING = { ...BRISK, roundTicks: 30, slabTicks: 1 };

const playground = (name, more) => ({
  name,
  setup: { players: '8', wins: '5' },
  level: PLAYGROUND,
  changes: { ...BRISK, safeTicks: 300, curseTicks: 200 },
  play: fighters(60, 30, 30),
  ticks: 2000,
  ...more,
});

/** All stand where the first slab lands. */
const lastStand = (name, setup, wants) => ({
  name,
  setup: { wins: '1', ...setup },
  changes: CLOSING,
  arrange(world) {
    for (let seat = 0; seat < world.rules.seats; seat++) placeAt(world, fighterOf(seat), SLAB_ORDER[0]);
  },
  play: idle,
  ticks: 400,
  wants,
});

export const SCRIPTS = [
  playground('playground', {
    hasReplay: true,
    wants: [
      ...TABLES.pickups,
      ...TABLES.curses,
      'kicked',
      'bombStopped',
      'warped',
      'shieldBroke',
      'roundBegan',
    ],
    saves: {
      'bomb-aloft': ({ fire }) => fire.bombs.some((bomb) => bomb.isAloft) && fire.blasts.length > 0,
      'remote-bombs': ({ fire }) => fire.bombs.some((bomb) => bomb.isRemote && bomb.pierces),
      'between-rounds': ({ match }) => match.phase === 'interval',
    },
  }),
  playground('playground-teams', {
    setup: { players: '6', teams: '2', wins: '5' },
    play: fighters(40, 40, 4),
    wants: ['kicked', 'thrown'],
    saves: {
      curses: ({ fighters }) =>
        fighters.filter(({ curse, lives }) => lives > 0 && curse !== 'none').length > 1,
      'moving-bomb': ({ fire }) => fire.bombs.some((bomb) => !bomb.isAloft && bomb.x % 960 !== 480),
      shielded: ({ fighters }) => fighters.some(({ life }) => life === 'invulnerable'),
    },
  }),
  {
    name: 'sudden-death',
    setup: { players: '8', teams: '4', wins: '2', board: 'meadow' },
    changes: { ...BRISK, roundTicks: 120, slabTicks: 5 },
    play: fighters(10),
    ticks: 2200,
    hasReplay: true,
    wants: ['slabLanded', 'roundBegan'],
    saves: { 'sudden-death': ({ match }, tick) => tick > 450 && match.phase === 'fight' },
  },
  playground('odd-rings', {
    setup: { players: '4', wins: '5' },
    level: ODD_RINGS,
    changes: { ...BRISK, 'pickupsPerHundred.curse': 0 },
    play: fighters(100, 1),
    ticks: 900,
    wants: ['warped'],
  }),
  lastStand('last-stand-won', { players: '3', teams: '2' }, ['party won']),
  lastStand('last-stand-drawn', { players: '2' }, ['party draw']),
  {
    name: 'bomb-with-nowhere-to-land',
    setup: { players: '2' },
    changes: BRISK,
    arrange({ cells, components: { Kit }, width }) {
      Kit.powers[fighterOf(0)] = Power.throw;
      for (let y = 2; y < 12; y++) cells.tile[y * width + 1] = Tile.wall;
    },
    play: () => () => [BOMB | SPECIAL, 0],
    ticks: 400,
    wants: ['bounced'],
  },
  ...[...BOARD_NAMES, 'generated'].map((board, index) => ({
    name: board,
    setup: {
      board,
      difficulty: DIFFICULTIES[index % 3],
      players: String(2 + (index % 7)),
      teams: ['off', '2', 'off', 'off', '3'][index % 5],
      theme: index === 0 ? 'frost' : 'auto',
    },
    changes: RICH,
    play: fighters(8),
    ticks: 1000,
  })),
  {
    name: 'generated-rounds',
    setup: { board: 'generated', wins: '5' },
    changes: { ...CLOSING, slabTicks: 0 },
    play: fighters(100),
    ticks: 1500,
  },
  {
    name: 'match-lost',
    setup: { wins: '2' },
    play: fighters(50),
    ticks: 2500,
    wants: ['party lost'],
    saves: { countdown: ({ match }) => match.round === 2 },
  },
  {
    name: 'whole-match',
    setup: { difficulty: 'hard', wins: '2' },
    play: fighters(0),
    ticks: 30_000,
    wants: ['hurried'],
    isSoakOnly: true,
  },
  {
    name: 'classic-won',
    setup: { rules: 'classic', difficulty: 'hard' },
    play: fighters(30, 30),
    ticks: 2500,
    hasReplay: true,
    wants: ['classic won', 'pickedUp bomb', 'pickedUp range'],
    saves: {
      classic: ({ fighters, fire }) => fighters.some(({ life }) => life === 'dying') && fire.bombs.length > 1,
    },
  },
  {
    name: 'classic-lost',
    setup: { rules: 'classic', difficulty: 'easy', seed: '2016' },
    play: fighters(100, 50),
    ticks: 2500,
  },
  {
    name: 'classic-open-board',
    setup: { rules: 'classic' },
    level: OPEN_BOARD,
    play: fighters(100, 30),
    ticks: 600,
  },
  {
    name: 'classic-drawn',
    setup: { rules: 'classic' },
    play: fighters(5),
    ticks: 2500,
    wants: ['classic draw'],
  },
];

import { Source } from 'release/modes/descent/sim/causes.ts';
import { buy, DEFUSE, HEAL, LEAVE, POWER } from 'release/modes/descent/sim/input.ts';
import { KITS } from 'release/modes/descent/sim/kits.ts';
import { primeMine } from 'release/modes/descent/sim/mines.ts';
import { MONSTERS } from 'release/modes/descent/sim/monsters.ts';
import { POWERS } from 'release/modes/descent/sim/powers.ts';
import { RELICS, relicBit } from 'release/modes/descent/sim/relics.ts';
import { TILES, Tile } from 'release/modes/descent/sim/tiles.ts';
import { MINER, Mood, Phase } from 'release/modes/descent/sim/world.ts';
import { cellOf, placeAt } from 'release/systems/position.ts';
import { BOMB } from 'release/systems/steering.ts';
import { count, DIFFICULTIES, eventKindsIn, factsFor, pick, typed, wildSteerer } from './shared.ts';

export * as observer from '../observe/descent.ts';

const effectsOf = ({ name, effects }) => factsFor(`${name} `, Object.keys(effects));
const HAZARDS = ['own-bomb', 'imp-bomb', 'dug-mine', 'mine', 'roof-fall', 'spikes', 'pit', 'lava'];

export const TABLES = {
  events: eventKindsIn('modes/descent/sim/events.ts'),
  floors: factsFor('expedition floor ', count(1, 9)),
  kits: factsFor('kit=', KITS.slice(1)),
  powers: [...factsFor('powerUsed ', POWERS), ...factsFor('powerEnded ', POWERS)],
  relics: [...factsFor('relicBought ', RELICS), ...RELICS.flatMap(effectsOf)],
  monsters: [...factsFor('monsterStruck ', MONSTERS), ...factsFor('monsterKilled ', MONSTERS)],
  harms: factsFor('minerHurt ', [
    ...HAZARDS,
    ...MONSTERS.filter((kind) => !kind.dimsLamp && kind.attack.shape !== 'bomb'),
  ]),
  gems: factsFor(
    'collected ',
    TILES.kinds.filter((kind) => kind.worth && !kind.solid),
  ),
  walls: [
    ...factsFor(
      'dug ',
      TILES.kinds.filter((kind) => kind.digsInto),
    ),
    ...factsFor(
      'scorched ',
      TILES.kinds.filter((kind) => kind.blastedInto),
    ),
  ],
};

/** Every tile and monster, close together. */
const MENAGERIE = [
  '########################',
  '#=.%%*%..!...%*%&%..(..#',
  '#..%*%%.t....%%*r%..g..#',
  '#.m%%*.....c..*%%%.....#',
  '#%%%%%..^^......o0..i..#',
  '#%*r%..$..~~~..d....uu.#',
  '#%%*..s...~~~.y....q...#',
  '#&%..o..j..@...___.....#',
  '#*%..(..$......___..b..#',
  '#%*%...++++++.......ll.#',
  '#%%*%.y..u..l..%*%..s..#',
  '#.[%%.c..!..k..*r*..[..#',
  '#..*%%...i../..%*%.$.t.#',
  '########################',
];

/** A room walled with mines, for chains. */
const MINE_ROOM = [
  '##############',
  '#=%*%*%*%*%&%#',
  '#%*r*%*%*&*%*#',
  '#*%*..$..d*%%#',
  '#%*..g....%*r#',
  '#*%...@..q*%*#',
  '#%*..~~.^.%*%#',
  '#*&*.o...*%*%#',
  '#%*%*%*%*%*%*#',
  '##############',
];

const SHOP_ORDERS = [0, buy(0), buy(1), buy(2), HEAL];

/** In the shop it tries things at random for half a second, and leaves. */
const miner =
  (wildPercent, bombs = 20) =>
  (game, random) => {
    const presses =
      wildPercent > 0
        ? [
            [BOMB, bombs],
            [DEFUSE, 10],
            [POWER, 10],
          ]
        : [];
    const onFloor = wildSteerer(game, 0, random, wildPercent, presses);
    let shopTicks = 0;
    return () => {
      shopTicks = game.world.state.phase === Phase.shop ? shopTicks + 1 : 0;
      if (shopTicks === 0) return [onFloor()];
      return [shopTicks < 30 ? pick(random, SHOP_ORDERS) : LEAVE];
    };
  };

const STURDY = { hearts: 60, mostBombs: 60, headStartTicks: 30, quotaPercent: 100 };

/** He is hurt already and one defusal short of a dozen, so that the salve has work to do. */
const equip =
  (...relics) =>
  ({ state, components: { Miner, Health } }) => {
    for (const name of relics) state.relics |= relicBit(name);
    Miner.bombs[MINER] = 50;
    Health.hearts[MINER] = 40;
    state.defusals = 11;
  };

const onHatch =
  (...relics) =>
  (world) => {
    const hatch = world.cells.tile.indexOf(Tile.hatch);
    for (const name of relics) world.state.relics |= relicBit(name);
    world.cells.tile[hatch] = Tile.openHatch;
    placeAt(world, MINER, hatch);
    world.components.Health.hearts[MINER] = 1;
    world.components.Miner.bombs[MINER] = 5;
    world.state.purse = 200;
  };

function relicScript(relic) {
  const common = { name: relic.name, relic, wants: effectsOf(relic) };
  const { dowses, floorBombs, hearts, healingDefusals, refundChain, hatHits } = relic.effects;
  if (dowses || floorBombs || hearts)
    return { ...common, arrange: onHatch(relic.name), play: miner(20), ticks: 200 };
  const level = healingDefusals || refundChain || hatHits ? MINE_ROOM : MENAGERIE;
  return { ...common, level, changes: STURDY, arrange: equip(relic.name), play: miner(70), ticks: 700 };
}

const brawl = (name, more) => ({
  name,
  level: MENAGERIE,
  changes: STURDY,
  arrange: equip(),
  play: miner(80),
  ticks: 1500,
  ...more,
});
const classicBrawl = (name, changes, wants) => ({
  name,
  setup: { rules: 'classic' },
  level: MENAGERIE.map((row) => row.replaceAll('*', '%')),
  changes: { hearts: 60, ...changes },
  play: miner(90),
  ticks: 1200,
  wants,
});
const hasMood =
  (mood) =>
  ({ monsters }) =>
    monsters.some((monster) => monster.mood === mood);

/** Corners of the rules that play at random does not reach. */
const SCENES = [
  {
    name: 'hurt-twice-on-the-last-heart',
    level: ['#####', '#=.$#', '#.@*#', '#%%%#', '#####'],
    changes: { hearts: 1, safeTicks: 0 },
    arrange: (world) => {
      world.cells.tile[cellOf(world, MINER)] = Tile.spikes;
    },
    play: typed(DEFUSE),
    ticks: 5,
    wants: ['lost roof-fall'],
  },
  {
    name: 'salve-at-full-health',
    level: ['#####', '#=.$#', '#.@.#', '#%*%#', '#####'],
    changes: { hearts: 40, mostBombs: 50 },
    arrange: equip('salve'),
    play: typed(DEFUSE),
    ticks: 5,
    wants: ['defused'],
  },
  {
    name: 'no-room-for-a-block',
    setup: { kit: 'mason' },
    level: ['#####', '#=@$#', '#####'],
    play: typed(POWER),
    ticks: 5,
    wants: ['powerRefused'],
  },
  {
    name: 'no-room-for-loot',
    level: ['#########', '#$=.@..q#', '#########'],
    play: typed(BOMB),
    ticks: 160,
    wants: ['collected richGem'],
  },
  {
    name: 'both-rings-taken',
    level: ['##########', '#$=@...qq#', '##########'],
    arrange: ({ cells }) => cells.tile.fill(Tile.ringA, 17, 19),
    play: typed(),
    ticks: 5,
  },
  {
    name: 'no-deeper-floor',
    changes: { 'seams.1': 255 },
    arrange: onHatch(),
    play: typed(0, LEAVE),
    ticks: 5,
    wants: ['expedition won'],
  },
  {
    name: 'imp-on-a-primed-mine',
    level: ['##########', '#$=@...i.#', '#........#', '##########'],
    arrange(world) {
      const { Monster } = world.components;
      const [imp] = world.entities.inIdOrder(Monster);
      Monster.mood[imp] = Mood.windingUp;
      primeMine(world, cellOf(world, imp), Source.mine, 100);
    },
    play: typed(),
    ticks: 150,
    wants: ['monsterStruck imp', 'mineBlew'],
  },
  brawl('no-safe-time', {
    level: MINE_ROOM,
    changes: { ...STURDY, safeTicks: 0 },
    play: miner(100, 0),
    ticks: 500,
    wants: ['mineDug'],
  }),
  brawl('imps-among-mines', {
    level: MINE_ROOM.map((row) => row.replace(/[gq$]/g, 'i')),
    ticks: 800,
    wants: ['mineBlew', 'bombLaid monster'],
  }),
  brawl('moles', {
    level: MINE_ROOM.map((row) => row.replace(/[gq$]/g, 'm')),
    ticks: 500,
    wants: ['minerHurt mole'],
  }),
];

export const SCRIPTS = [
  brawl('slow', {
    wants: ['powerEnded slow', 'teleported by other', 'torchSnuffed'],
    saves: {
      slowed: (seen) => seen.powers.slowTicks > 0 && hasMood('charging')(seen),
      'imp-bomb': ({ fire }) => fire.bombs.some((bomb) => bomb.source === 'monster'),
    },
  }),
  brawl('block', {
    setup: { kit: 'sapper' },
    ticks: 2000,
    hasReplay: true,
    wants: ['powerEnded block', 'powerReady', 'teleported by miner'],
    saves: {
      block: ({ powers }) => powers.blocks[0]?.ticks === 200,
      'sliding-bomb': ({ fire }) => fire.bombs.some((bomb) => bomb.isSliding),
    },
  }),
  brawl('decoy', {
    setup: { kit: 'trickster' },
    ticks: 2000,
    hasReplay: true,
    wants: ['powerEnded decoy', 'lampRestored', 'monsterDug'],
    saves: {
      decoy: ({ powers, fire }) => powers.decoys.length > 0 && fire.bombs.length > 0,
      dimmed: (seen) => seen.miner.dimTicks > 0 && hasMood('windingUp')(seen),
    },
  }),
  brawl('every-relic', {
    setup: { kit: 'mason' },
    arrange: equip(...RELICS.map((relic) => relic.name)),
    saves: { 'every-relic': ({ fire }, tick) => tick > 300 && fire.bombs.length > 1 },
  }),
  brawl('chains', {
    level: MINE_ROOM,
    play: miner(80, 50),
    wants: ['monsterKilled golem', 'collected hoard', 'chainEnded'],
    saves: { 'mid-chain': ({ run, fire }) => run.chainLength > 3 && fire.bombs.length > 1 },
  }),
  brawl('haunted', {
    changes: { ...STURDY, 'lingerSeconds.0': 4, hauntWarningSeconds: 2, hauntEverySeconds: 5 },
    wants: ['monsterKilled wisp', 'minerHurt wisp'],
    saves: { haunted: ({ monsters }) => monsters.some((monster) => monster.kind === 'wisp') },
  }),
  {
    name: 'shop',
    setup: { finds: '31', depth: '3' },
    arrange: onHatch(),
    play: miner(20),
    ticks: 400,
    hasReplay: true,
    wants: ['relicBought', 'healed', 'floorBegan'],
    saves: { shop: ({ miner, run }) => run.offers.length > 0 && miner.relics.length === 1 },
  },
  ...SCENES,
  ...RELICS.map(relicScript),
  ...count(1, 9).flatMap((depth) =>
    DIFFICULTIES.map((difficulty, index) => ({
      name: `floor-${depth}-${difficulty}`,
      setup: { difficulty, depth: String(depth), kit: KITS[(depth + index) % KITS.length].name },
      play: miner(15),
      ticks: (depth + index) % 3 === 0 ? 1500 : 200,
    })),
  ),
  {
    name: 'short-run',
    setup: { difficulty: 'easy', finds: '31' },
    changes: { hearts: 30, quotaPercent: 45, pricePercent: 0, minerSpeed: 160, digTicks: 4 },
    play: miner(0),
    ticks: 30_000,
    wants: ['expedition won', ...factsFor('relicBought ', RELICS)],
  },
  {
    name: 'two-floors',
    setup: { difficulty: 'easy' },
    play: miner(3),
    ticks: 5000,
    hasReplay: true,
    wants: ['floorBegan'],
    saves: { 'second-floor': ({ run, miner }) => run.depth === 2 && miner.digTicks > 5 },
  },
  {
    name: 'lost',
    setup: { difficulty: 'hard', depth: '5' },
    play: miner(70),
    ticks: 1500,
    wants: ['expedition lost'],
  },
  {
    name: 'whole-run',
    setup: { finds: '31' },
    play: miner(0),
    ticks: 90_000,
    wants: ['expedition won'],
    isSoakOnly: true,
  },
  {
    name: 'classic-won',
    setup: { rules: 'classic', difficulty: 'easy' },
    play: miner(0),
    ticks: 2600,
    wants: ['classic won'],
    saves: { classic: (_, tick) => tick === 500 },
  },
  // A level file can put an imp, and so bombs, under the classic rules.
  {
    ...classicBrawl('classic-menagerie', {}, [
      'detonated',
      'scorched',
      'teleported by miner',
      'teleported by other',
      'torchTaken',
      'lampDimmed',
    ]),
    ticks: 1900,
    hasReplay: true,
  },
  classicBrawl(
    'classic-in-the-dark',
    { isDark: true, monstersAlwaysHunt: false, 'restlessPerMille.0': 300 },
    ['monsterAlerted'],
  ),
  brawl('always-hunted', { changes: { ...STURDY, isDark: false, monstersAlwaysHunt: true }, ticks: 600 }),
  ...['normal', 'hard'].map((difficulty) => ({
    name: `classic-${difficulty}`,
    setup: { rules: 'classic', difficulty },
    play: miner(20),
    ticks: 1500,
    wants: ['classic lost'],
  })),
];

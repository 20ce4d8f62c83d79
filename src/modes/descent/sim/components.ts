// All that a game of Descent is made of. These are its entities, as prefabs.ts assembles them:
//
//   a miner      Position + Walker + Health + Player, and the components of MINERS
//   a monster    Position + Strider + Chaser + Health + Monster + Awareness + Strike, and Flying if it flies
//   a block      Position + Block + Lifetime
//   a decoy      Position + Decoy + Lifetime
//   a roller     Position + Roller
//
// Bombs, blasts and rubble are the shared ones of systems/components.ts. A mine is a mark on a cell until something
// sets it off, and then it is a bomb. Each field that ends in `Ticks` counts down to 0, unless it says otherwise.

import { defineEnum } from '../../../core/enums.ts';
import { combineSchemas, TAG } from '../../../ecs/schema.ts';
import {
  BLAST_SCHEMA,
  CHASE_SCHEMA,
  CRUMBLE_SCHEMA,
  FUSE_SCHEMA,
  HEALTH_SCHEMA,
  LIFETIME_SCHEMA,
  MOVEMENT_SCHEMA,
  OBSTACLE_SCHEMA,
  PLAYER_SCHEMA,
  POSITION_SCHEMA,
  SIGHT_SCHEMA,
  SLIDE_SCHEMA,
  STRIDE_SCHEMA,
  TILE_SCHEMA,
} from '../../../systems/components.ts';

/** Miners have their own hearts, bombs, lamp, power and relics. They share the rest, which is in FLOOR and RUN. */
const MINERS = {
  playerComponents: {
    Miner: {
      /** A row of `tables.kits`. */
      kit: 'u8',
      /** The Cause of the last heart that he lost. */
      hurtBy: 'u16',
      /** How many hits his hard hat has taken on this floor. */
      hatDents: 'u8',
      /** How many mines he has defused in this run. */
      defusals: 'i32',
    },
    /** The direction that the player holds. The Walker's own differs from it on ice, and after a fall. */
    Steering: {
      dx: 'i8',
      dy: 'i8',
      /** 1 from a fall until the player steers another way, so that a held key cannot walk him back in. */
      isHalted: 'u8',
    },
    Digging: {
      /** The cell that he is pushing into, or NO_CELL, and how many ticks he has dug at it. */
      cell: 'i32',
      ticks: 'u16',
      /** Dirt that may hide a mine is dug only once the player has confirmed it, by pushing a second time. */
      confirmedCell: 'i32',
    },
    Footing: {
      /** The cell that he was in a tick ago. */
      lastCell: 'i32',
      /** Where he is put back after a fall. */
      safeCell: 'i32',
    },
    Inventory: { bombs: 'u8' },
    /** `schemaFor` gives it a field for each relic, which is 1 if he owns it. */
    Relics: {} as Readonly<Record<string, 'u8'>>,
    Lamp: {
      /** Each torch that he has picked up adds a cell to its radius. */
      torches: 'u16',
      /** A moth has dimmed it. */
      dimTicks: 'u16',
      /** Where it was, and how far it reached, when `cells.sight` was last updated. */
      litCell: 'i32',
      litRadius: 'i32',
    },
    /** His kit's special move. A block and a decoy are entities; slowing the monsters is only a timer. */
    Power: { rechargeTicks: 'u16', slowTicks: 'u16' },
    /** He has no hearts left, and monsters ignore him. While a friend stands, he is a Lantern too. */
    Down: TAG,
    /** He has finished shopping or reading, and waits for the others. */
    Ready: TAG,
  },
} as const;

/** What only a party of two or more has. */
const PARTY = {
  playerComponents: {
    /** A fallen miner, who flies about and lights the way. */
    Lantern: {
      /** The cell that it points out to the others, or NO_CELL. */
      markedCell: 'i32',
      /** It can ring its bell again when this runs out. */
      bellTicks: 'u16',
      /** How many more mines his friends must defuse to bring him back. */
      defusalsLeft: 'u8',
    },
    /** A friend's blast has thrown him in `direction`, and he takes no orders. */
    Stunned: { ticks: 'u16', direction: 'u8' },
    /** In the shop. `item` is a place in SHOP_ITEMS. It waits at first, so that a key from the floor buys nothing. */
    ShopCursor: { item: 'u8', waitTicks: 'u8' },
  },
  state: {
    /** Someone has reached the hatch, and all go down when this runs out. */
    hatchTicks: 'i32',
  },
} as const;

const MONSTERS = {
  components: {
    Monster: {
      /** A row of `world.monsters`. */
      kind: 'u8',
      /** An AiState. */
      aiState: 'u8',
      /** It does nothing while this runs. In a wind-up, this is the time left before the strike. */
      pauseTicks: 'u16',
      /** Its speed when no miner's power is slowing it. */
      pace: 'u16',
      /** 1 from when it comes out of a teleport ring until it steps off, so that it does not jump straight back. */
      hasTeleported: 'u8',
    },
    /** What it has seen and heard. It hunts, then searches, and then gives up. */
    Awareness: {
      huntTicks: 'u16',
      searchTicks: 'u16',
      /** While this runs, it follows a decoy and ignores the miners. */
      luredTicks: 'u16',
      /** The cell where it last knew of a miner or a noise. */
      target: 'i32',
    },
    /** The direction of its latest attack, and how many cells a lunge has still to go. */
    Strike: { dx: 'i8', dy: 'i8', cellsLeft: 'u8' },
    /** It has dropped a bomb, or done the work of another trait, and cannot do so again yet. */
    Reloading: { ticks: 'u16' },
    /** It runs no traits, and sees less far. Its state is `wandering`, which is what it does if it wakes unalarmed. */
    Asleep: TAG,
  },
} as const;

/** What only some kinds of monster have, each for as long as it matters. */
const MONSTER_TRICKS = {
  components: {
    /** How many mines it has buried. */
    Burials: { count: 'u8' },
    /** The loose tile of the gem that it has eaten, and the time until it coughs that up cracked. */
    SwallowedGem: { tile: 'u8', ticks: 'u16' },
    SwallowedBomb: { range: 'u8' },
    /** On a bomb, and then on its blast: the kind of monster that spat it, and from which cell. */
    SpatBomb: { kind: 'u8', from: 'i32' },
    /** It has heard a noise, and will repeat it with this reach. */
    Echo: { reach: 'u8', ticks: 'u16' },
  },
  cells: {
    /** A Stain. Read it with `isTurned` and `isSmudged`. */
    stain: 'u8',
  },
} as const;

/** A lair is a floor with a guardian: Position + Health + Guardian. Its rules are in guardians/. */
const LAIR = {
  components: {
    Guardian: {
      /** A row of `world.monsters` that has a fight. */
      kind: 'u8',
      /** A Stage, and the time until it ends. */
      stage: 'u8',
      ticks: 'u16',
      /** Until the attack that it has announced strikes. */
      windUpTicks: 'u8',
      /** How many attacks it has made in this round, and how many at one miner in the fight. Both wrap round. */
      turn: 'u8',
      lunges: 'u8',
      /** The cells that its latest leap or charge is between, the time left of it, and the time that it takes. */
      from: 'i32',
      to: 'i32',
      moveTicks: 'u8',
      wholeMoveTicks: 'u8',
      /** By its weakness: the mine that it hides in, the wall that it charges, or the near end of the whole vein. */
      target: 'i32',
      /** The length of the chain that hurts it, whether this one has touched it, and whether the round has had one. */
      links: 'u8',
      isScorched: 'u8',
      hasHeardBlast: 'u8',
    },
  },
  cells: {
    /** 1 where dirt is heaped up again for each round. */
    isMound: 'u8',
    /** Until the guardian's attack strikes the cell. */
    strikeTicks: 'u8',
  },
  state: {
    isLair: 'i32',
    /** The kind of the guardian whose lair this floor's hatch leads to, plus 1. At 0 it leads to the shop. */
    guardianBelow: 'i32',
  },
} as const;

/** What powers leave on the floor. `owner` is the miner who used the power. */
const POWER_OBJECTS = {
  components: {
    /** Its cell holds the block tile, until its Lifetime ends and `tileUnder` is put back. */
    Block: { owner: 'u8', tileUnder: 'u8' },
    /** It rattles, and monsters that hear it come to it. */
    Decoy: { owner: 'u8' },
  },
  /** One for each miner, since a power cannot be used while it lasts. */
  idRanges: { powerObjects: 1 },
} as const;

const ROLLERS = {
  components: {
    /** A boulder or a cart on the move. It turns back into its `tile` where it stops. */
    Roller: { tile: 'u8', direction: 'u8', cellsLeft: 'u8' },
  },
} as const;

const FLOOR = {
  cells: {
    /** The mines among an open cell's eight neighbours. 0 in a solid cell. */
    number: 'u8',
  },
  secretCells: { mine: 'u8' },
  state: {
    /** The floor lies in the top left of the world, and bedrock fills the rest. */
    floorWidth: 'i32',
    floorHeight: 'i32',
    /** Counts up. */
    floorTicks: 'i32',
    /** The worth of gems that opens the hatch, and how much of it is still to collect. */
    quota: 'i32',
    gemsLeft: 'i32',
    /** The blasts so far of the chain that is running, and the ticks until it counts as over. */
    chainLength: 'i32',
    chainTicks: 'i32',
    /** The `mapVersion` at which `cells.sight` was last updated. */
    sightMapVersion: 'i32',
  },
} as const;

/** What the last hatch led to, and the choice between this floor's. A cell of 0 is none, since that is bedrock. */
const ROUTE = {
  state: {
    /** One more than a row of `tables.moods` and of `tables.rewards`, or 0 for none. */
    mood: 'i32',
    reward: 'i32',
    /** 1 on a floor that a risky hatch led to. */
    isRisky: 'i32',
    /** A bit for each of the run's moods, in the order of `moodsOfRun`, that it has had. */
    playedMoods: 'i32',
    /** The cells of the two hatches that have signs, and of the one that a miner has entered first. */
    safeHatch: 'i32',
    riskyHatch: 'i32',
    chosenHatch: 'i32',
    /** The mine that a tremor has marked, and the ticks until it blows. With none, until the next tremor. */
    tremorCell: 'i32',
    tremorTicks: 'i32',
  },
} as const;

const RUN = {
  state: {
    /** A Progress, and a Phase. */
    progress: 'i32',
    phase: 'i32',
    /** A hash of the run's seed, from which each floor's is made. */
    seedLow: 'i32',
    seedHigh: 'i32',
    depth: 'i32',
    /** The floor whose hatch wins the game. */
    lastDepth: 'i32',
    /** The worth of gems that the miners have to spend. */
    purse: 'i32',
    /** The shop's offers, a byte each. Read them with `offerAt`. */
    offers: 'i32',
    heartsBought: 'i32',
    /** How often this shop has been rerolled. For a moment after that, a party can buy no relic. */
    rerolls: 'i32',
    restockTicks: 'i32',

    score: 'i32',
    /** Each defusal raises it, and any lost heart puts it back to 1. */
    multiplier: 'i32',
    /** The score by source. */
    gemScore: 'i32',
    defusalScore: 'i32',
    chainScore: 'i32',
    killScore: 'i32',
    timeScore: 'i32',
    heartScore: 'i32',

    /** Totals for the summary and the feats. `playTicks` counts up, except in the shop. Gems count by worth. */
    playTicks: 'i32',
    floorsCleared: 'i32',
    gemsTaken: 'i32',
    defusals: 'i32',
    bestMultiplier: 'i32',
    longestChain: 'i32',
    kills: 'i32',
    guardiansKilled: 'i32',
    bombsLaid: 'i32',
    heartsLost: 'i32',
  },
} as const;

export const DESCENT_SCHEMA = combineSchemas(
  TILE_SCHEMA,
  SIGHT_SCHEMA,
  POSITION_SCHEMA,
  PLAYER_SCHEMA,
  OBSTACLE_SCHEMA,
  MOVEMENT_SCHEMA,
  STRIDE_SCHEMA,
  CHASE_SCHEMA,
  FUSE_SCHEMA,
  BLAST_SCHEMA,
  CRUMBLE_SCHEMA,
  LIFETIME_SCHEMA,
  SLIDE_SCHEMA,
  HEALTH_SCHEMA,
  MINERS,
  MONSTERS,
  MONSTER_TRICKS,
  POWER_OBJECTS,
  FLOOR,
  RUN,
  PARTY,
  ROUTE,
  ROLLERS,
  LAIR,
);

/** The schema of a game with these relics. */
export function schemaFor(relics: readonly string[]): typeof DESCENT_SCHEMA {
  const Relics = Object.fromEntries(relics.map((name) => [name, 'u8' as const]));
  return { ...DESCENT_SCHEMA, playerComponents: { ...DESCENT_SCHEMA.playerComponents, Relics } };
}

/** The values of `state.phase`. Only on a `floor` does anything move. A campaign has stories, and an ending. */
export const Phase = defineEnum(['floor', 'shop', 'story', 'ending']);

/** The values of `cells.stain`. */
export const Stain = defineEnum(['none', 'turned', 'ink']);

/** The values of `Monster.aiState`. */
export const AiState = defineEnum([
  'wandering',
  /** It has just noticed something, and stands still for a moment. */
  'startled',
  'hunting',
  /** Making for a noise, or for where it lost the miner. */
  'searching',
  /** The warning before every strike. */
  'windingUp',
  /** In a lunge. */
  'charging',
  /** After a strike, or stunned. */
  'dazed',
]);

/** The values of `Guardian.stage`. The slow power holds up those before `stuck`. */
export const Stage = defineEnum([
  'waiting',
  /** Its attack before a round. */
  'opening',
  /** The mines are laid, and it can be hurt. */
  'fighting',
  /** The warning before a charge. */
  'aiming',
  'charging',
  /** It has rammed a mine, which is about to blow. */
  'stuck',
  'entering',
  /** After a round that has cost it a heart, and after one that has not. */
  'reeling',
  'gloating',
  'dying',
]);

import { type Difficulty, type Mode, type Rules, TURN_BASED } from '../../../engine/mode.ts';
import type { BlastRules } from '../../../systems/spread-blasts.ts';

export interface HeistRules extends Rules, BlastRules {
  /** 1 in a game that was begun with release 0.1, which has only what first-edition.ts lists. */
  readonly edition: number;
  /** The cage is on the last of these. The escape is one more. */
  readonly floors: number;
  readonly firstDepth: number;
  /** Whether the first floor is the teaching floor, and not a generated one. */
  readonly teaches: boolean;
  /** The optional floors below the cage. The last holds the hoard. */
  readonly hoardFloors: number;
  /** On each generated floor. */
  readonly fixtures: number;
  /** The chance that a floor has a condition, such as mist. */
  readonly conditionPercent: number;
  /** Whether guards can see the freed miner. */
  readonly seesMiner: boolean;
  /** How many times on each floor he will dig. */
  readonly minerDigs: number;
  /** Whether he points out the stairs up on every floor, the escape included. */
  readonly knowsWayOut: boolean;
  readonly hearts: number;
  /** How far the player sees. No guard sees farther. */
  readonly sight: number;
  readonly vaultTurns: number;
  /** Unseen steps are heard this far off. */
  readonly earshot: number;
  /** What an action costs a hunting guard, as a percentage of its `stepTime`. */
  readonly huntTimePercent: number;
  /** For how many turns a searching guard looks around. */
  readonly searchTurns: number;
  readonly alarmTurns: number;
  /** Whether a roaming guard keeps to one round. If not, it picks each stop at random. */
  readonly hasFixedRounds: boolean;
  /** How far the opening of the cage is heard. */
  readonly cageNoise: number;
  /** Whether a player with no other step may climb into a barrel in a guard's sight. */
  readonly squeezesOut: boolean;
  /** How many times a floor may be dealt to find one with a way through unseen. With 0, none is sought. */
  readonly unseenDeals: number;
  /** On the second floor, and how many more on each floor after it. */
  readonly guards: number;
  readonly moreGuards: number;
  /** How many kinds of specialist a floor has, in place of other guards. */
  readonly specialists: number;
  /** The chance that a floor has gear. */
  readonly gearPercent: number;
  readonly sleepPercent: number;
  /** The chance that a floor has food. */
  readonly foodPercent: number;
  /** Added to the charges of every gadget found. */
  readonly extraCharges: number;
}

const normal: HeistRules = {
  ticksPerSecond: TURN_BASED,
  seats: 1,
  timeoutTicks: 10_000,
  flameTicks: 1,
  edition: 2,
  floors: 6,
  firstDepth: 1,
  teaches: false,
  hoardFloors: 3,
  fixtures: 2,
  conditionPercent: 60,
  seesMiner: true,
  minerDigs: 2,
  knowsWayOut: true,
  hearts: 5,
  sight: 9,
  vaultTurns: 8,
  earshot: 7,
  huntTimePercent: 67,
  searchTurns: 6,
  alarmTurns: 30,
  hasFixedRounds: true,
  cageNoise: 3,
  squeezesOut: true,
  unseenDeals: 16,
  guards: 7,
  moreGuards: 1,
  specialists: 2,
  gearPercent: 80,
  sleepPercent: 20,
  foodPercent: 50,
  extraCharges: 0,
};

/** Of a usual run: the escape. */
export const LAST_DEPTH = normal.floors + 1;

/** The hoard's floors are numbered after the escape. */
export const DEEPEST = LAST_DEPTH + normal.hoardFloors;

/** Which of the hoard's floors a depth is, from 1, or else 0. */
export function hoardFloorAt({ floors, hoardFloors }: HeistRules, depth: number): number {
  const below = depth - floors - 1;
  return below > 0 && below <= hoardFloors ? below : 0;
}

/** A campaign lists its own floors, so it has no way to the hoard, and its depth 1 always teaches. */
export function rulesOfCampaign(rules: HeistRules): HeistRules {
  return { ...rules, teaches: true, hoardFloors: 0 };
}

/** The floor to start on, and whether the first is the teaching floor. */
export function optionsUpTo(lastDepth: number): Mode['options'] {
  const values = Array.from({ length: lastDepth }, (_, index) => String(index + 1));
  return {
    stealth: { depth: { values, fallback: values[0] }, tutorial: { values: ['off', 'on'], fallback: 'off' } },
  };
}

export const RULES: Readonly<Record<'stealth', Readonly<Record<Difficulty, HeistRules>>>> = {
  stealth: {
    easy: {
      ...normal,
      vaultTurns: 7,
      searchTurns: 4,
      guards: 6,
      foodPercent: 70,
      extraCharges: 1,
    },
    normal,
    hard: {
      ...normal,
      huntTimePercent: 60,
      searchTurns: 8,
      guards: 10,
      specialists: 3,
      sleepPercent: 10,
      foodPercent: 30,
    },
  },
};

/** A run of more floors than usual has as much longer before it is called off. */
export function rulesForRun(floorCount: number): typeof RULES {
  const timeoutTicks = Math.ceil((normal.timeoutTicks * floorCount) / LAST_DEPTH);
  const { easy, hard } = RULES.stealth;
  return {
    stealth: {
      easy: { ...easy, timeoutTicks },
      normal: { ...normal, timeoutTicks },
      hard: { ...hard, timeoutTicks },
    },
  };
}

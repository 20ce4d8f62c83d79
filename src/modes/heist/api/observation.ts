// What a player of Heist is shown. docs/observations.md describes it for those who do not read types.

import type { BaseObservation, Direction, Point } from '../../observation.ts';

type Mood = 'asleep' | 'patrolling' | 'searching' | 'hunting';

interface Thief extends Point {
  facing: Direction;
  hearts: number;
  exposure: 'seen' | 'hunted' | 'unseen';
  /** Until he can vault or kick off a wall again. */
  leapTurns: number;
  /** The turns left of each that he is under: `cloaked`, `glowing`, `jingling`, `lockedIn`, `hushed`, `listening`. */
  statuses: Record<string, number>;
  gear: string | null;
  /** By slot. An empty one is null. */
  gadgets: ({ name: string; charges: number; targets: Point[] } | null)[];
}

interface Guard extends Point {
  kind: string;
  mood: Mood;
  /** In eighths of a circle, clockwise from up. */
  facing: number;
  hasKey: boolean;
  /** The gadget that it has stolen. */
  loot: string | null;
  isWindingUp: boolean;
  /** Until it comes round, and until it can play a trick again. */
  druggedTurns: number;
  rechargeTurns: number;
}

interface Forecast {
  /** How each of `guards` will end the turn, unless it notices the thief. */
  guards: (Point & { facing: number; mood: Mood; steps: Point[] })[];
  /** The cells that they watch now, and once they have moved. */
  watched: Point[];
  watchedNext: Point[];
  /** The waits, steps and kicks that one of them would see. */
  seenActions: string[];
}

export interface HeistObservation extends BaseObservation {
  mode: 'heist';
  rules: 'stealth';
  /** A refused action takes a tick, but no turn. */
  turn: number;
  depth: number;
  goal: 'descend' | 'steal' | 'rescue' | 'escape';
  condition: string | null;
  alarmTurns: number;
  /** Until the guards trade posts, or 0 if they never do. */
  reliefTurns: number;
  score: number;
  /** `[y][x]`: the name of each tile as it was last seen, and null where he has not seen. */
  tiles: (string | null)[][];
  /** `[y][x]`: 1 for a cell that is in sight now. */
  visible: number[][];
  /** Among the cells in sight. */
  lit: Point[];
  smoke: Point[];
  /** `food`, `key`, or the name of a gadget or of gear. */
  items: (Point & { name: string })[];
  fixtures: (Point & { name: string; isSpent: boolean })[];
  snares: Point[];
  bombs: (Point & { turns: number; reach: number })[];
  bells: Point[];
  thief: Thief;
  /** What a step each way would do, and where it would end. */
  moves: Record<Direction, Point & { action: string }>;
  /** Once he is freed. */
  miner: Point | null;
  /** Those in sight. */
  guards: Guard[];
  /** Where the others were last seen, and where footsteps were heard. */
  lastSeen: (Point & { kind: string })[];
  heard: Point[];
  forecast: Forecast;
}

import { isStuck } from '../../../core/random.ts';
import {
  BYTE,
  between,
  type ColumnConstraints,
  constantsOf,
  type RuleLimits,
  SWITCH,
} from '../../../engine/columns/constraints.ts';
import { findDoubleRole, findMissingComponent } from '../../../engine/columns/validate.ts';
import type { MomentRule } from '../../../engine/mode.ts';
import {
  cellOrNone,
  DIRECTION,
  findBodyInEdge,
  findGapInEdge,
  HEADING,
  sharedConstraints,
} from '../../../systems/constraints.ts';
import { HALF_CELL } from '../../../systems/position.ts';
import { BOARD_NAMES } from './boards.ts';
import { SLAB_ORDER } from './party/sudden-death.ts';
import { type ArenaRules, THEMES } from './rules.ts';
import {
  type ArenaEvent,
  type ArenaWorld,
  Curse,
  fighterOf,
  Life,
  NO_TEAM,
  Pending,
  Phase,
  Power,
  seatOf,
} from './world.ts';

// What saves and replays need to know of Arena.

export function columnConstraints(world: ArenaWorld): ColumnConstraints<ArenaWorld> {
  const { seats } = world.rules;
  return {
    ...sharedConstraints(world),
    'Fighter.life': constantsOf(Life),
    'Runner.pending': constantsOf(Pending),
    'Kit.powers': { ...constantsOf(Power), packing: 'bits' },
    'Kit.curse': constantsOf(Curse),
    'Kit.speedSteps': between(0, world.rules.mostSpeedSteps),
    'state.slabs': between(0, SLAB_ORDER.length),
    'Kit.lastCell': cellOrNone(world),
    'state.phase': constantsOf(Phase),
    'state.theme': { names: THEMES },
    'state.shuffled': { names: BOARD_NAMES },
    'state.winner': between(NO_TEAM, seats - 1),
    'Fuse.owner': between(fighterOf(0), fighterOf(seats - 1)),
    'Fuse.cause': between(0, seats - 1),
    'Blast.cause': between(0, seats - 1),
    'Runner.facing': DIRECTION,
    'Runner.pendingFacing': DIRECTION,
    'Order.dx': HEADING,
    'Order.dy': HEADING,
    'Runner.moving': SWITCH,
    'Bomb.isRemote': SWITCH,
  };
}

const NEEDS = {
  Fighter: ['Position', 'Standing'],
  Walker: ['Fighter', 'Kit', 'Order'],
  Runner: ['Fighter'],
  Fuse: ['Position'],
  Blast: ['Position'],
  Crumble: ['Lifetime'],
} as const;

/** The components of which an entity has one at most. */
const ROLES = ['Fighter', 'Fuse', 'Blast', 'Crumble'] as const;

export function findFault(world: ArenaWorld): string | undefined {
  const { entities, components, rules } = world;
  const fighters = entities.inIdOrder(components.Fighter);
  if (fighters.length !== rules.seats || fighters.at(-1) !== fighterOf(rules.seats - 1))
    return `the first ${rules.seats} entities, and no others, must be fighters`;
  const fault = findMissingComponent(world, NEEDS) ?? findDoubleRole(world, ROLES);
  // A classic board may have no wall round it, and Java's generator gets out of zero.
  if (fault || rules.isClassic) return fault;
  if (isStuck(world.random)) return 'the random state is all zeros';
  return findGapInEdge(world) ?? findBodyInEdge(world, fighters);
}

export const RULE_LIMITS: RuleLimits<ArenaRules> = {
  speed: between(0, HALF_CELL),
  beltSpeed: between(0, HALF_CELL),
  kickSpeed: between(0, HALF_CELL),
  throwSpeed: between(0, HALF_CELL),
  lives: BYTE,
  bombs: BYTE,
  range: BYTE,
  mostBombs: BYTE,
  mostRange: BYTE,
  flameTicks: BYTE,
  pickupsPerHundred: BYTE,
  speedStep: between(0, 48),
  mostSpeedSteps: between(0, 10),
};

export const MOMENTS = {
  roundBegan: { kind: 'round', beginsLevel: true, label: ({ state }) => `Round ${state.round}` },
  downed: { kind: 'knockout', label: (_, { entity }) => `Player ${seatOf(entity) + 1} is down` },
} satisfies Partial<Record<ArenaEvent, MomentRule<ArenaWorld>>>;

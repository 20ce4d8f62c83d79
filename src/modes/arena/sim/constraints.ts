// What an Arena world from a file may hold. The systems trust their world, so a load checks it against these.

import { isStuck } from '../../../core/random.ts';
import {
  BYTE,
  between,
  type ColumnConstraints,
  constantsOf,
  type RuleLimits,
  rowsOf,
  SWITCH,
} from '../../../engine/columns/constraints.ts';
import { findDoubleRole, findMissingComponent } from '../../../engine/columns/validate.ts';
import {
  cellOrNone,
  DIRECTION,
  findBodyInEdge,
  findGapInEdge,
  HEADING,
  sharedConstraints,
} from '../../../systems/constraints.ts';
import { HALF_CELL } from '../../../systems/position.ts';
import { Curse, NO_TEAM, Pending, Phase } from './components.ts';
import { allFighters } from './fighters.ts';
import { BOARD_SIZE } from './generation/board.ts';
import { isRiding, RIM_LENGTH } from './rim.ts';
import { type ArenaRules, CLASSIC_SEATS, THEMES, teamOf } from './rules.ts';
import { SLAB_ORDER } from './systems/party/close-walls.ts';
import { TILES } from './tiles.ts';
import type { ArenaWorld } from './world.ts';

export function columnConstraints(world: ArenaWorld): ColumnConstraints<ArenaWorld> {
  const { seats } = world.rules;
  // Three seats may be in teams A and D.
  const lastTeam = Math.max(
    seats - 1,
    ...Array.from({ length: seats }, (_, seat) => teamOf(world.rules, seat)),
  );
  return {
    ...sharedConstraints(world),
    'Runner.pending': constantsOf(Pending),
    'Bonus.tile': rowsOf(TILES.kinds),
    'Cursed.kind': constantsOf(Curse),
    'Loadout.speedSteps': between(0, world.rules.mostSpeedSteps),
    'state.slabs': between(0, SLAB_ORDER.length),
    'Teleport.lastCell': cellOrNone(world),
    'state.phase': constantsOf(Phase),
    'state.theme': { names: THEMES },
    'state.shuffled': { names: [...world.boards.named.keys()] },
    'state.winner': between(NO_TEAM, lastTeam),
    // The fighters have the first ids.
    'Fuse.owner': between(1, seats),
    'Fuse.cause': between(0, seats - 1),
    'Blast.cause': between(0, seats - 1),
    'Runner.facing': DIRECTION,
    'Runner.pendingFacing': DIRECTION,
    'Steering.dx': HEADING,
    'Steering.dy': HEADING,
    'Rider.along': between(0, RIM_LENGTH - 1),
    'Rider.way': HEADING,
    'Runner.moving': SWITCH,
  };
}

/** For a component, the others that an entity with it must have. */
const NEEDS = {
  Player: ['Fighter'],
  Fighter: ['Player', 'Scorecard', 'Position', 'Loadout'],
  Walker: ['Fighter', 'Steering', 'Teleport', 'CurseCooldown'],
  Runner: ['Fighter'],
  Boarding: ['Fighter', 'Out', 'Steering'],
  Rider: ['Fighter', 'Out', 'Steering'],
  Aloft: ['Thrown'],
  Thrown: ['Aloft'],
  Fuse: ['Position'],
  Blast: ['Position'],
  Crumble: ['Lifetime'],
} as const;

/** The components of which an entity has one at most. */
const ROLES = ['Fighter', 'Fuse', 'Blast', 'Crumble'] as const;

/** Each seat has one fighter, in the right team and with a body for these rules. */
function findBadFighter(world: ArenaWorld): string | undefined {
  const { entities, rules } = world;
  const { Player, Fighter, Runner, Walker, Out } = world.components;
  const fighters = allFighters(world);
  const seats = rules.isClassic ? CLASSIC_SEATS : rules.seats;
  if (fighters.length !== seats) return `there must be ${seats} fighters`;
  for (const [seat, fighter] of fighters.entries()) {
    if (Player.seat[fighter] !== seat || Fighter.team[fighter] !== teamOf(rules, seat))
      return `entity ${fighter} must have seat ${seat} and team ${teamOf(rules, seat)}`;
    const hasBody = rules.isClassic
      ? entities.has(fighter, Runner)
      : entities.has(fighter, Walker) !== entities.has(fighter, Out);
    if (!hasBody) return `entity ${fighter} must have ${rules.isClassic ? 'Runner' : 'either Walker or Out'}`;
  }
  return undefined;
}

export function findFault(world: ArenaWorld): string | undefined {
  const { rules } = world;
  const fault = findMissingComponent(world, NEEDS) ?? findDoubleRole(world, ROLES) ?? findBadFighter(world);
  // A classic board may have no wall round it, and Java's generator works from a state of zero.
  if (fault || rules.isClassic) return fault;
  if (isStuck(world.random)) return 'the random state is all zeros';
  const onBoard = allFighters(world).filter((fighter) => !isRiding(world, fighter));
  return findGapInEdge(world) ?? findBodyInEdge(world, onBoard);
}

export const RULE_LIMITS: RuleLimits<ArenaRules> = {
  speed: between(0, HALF_CELL),
  beltSpeed: between(0, HALF_CELL),
  kickSpeed: between(0, HALF_CELL),
  throwSpeed: between(0, HALF_CELL),
  rideSpeed: between(0, HALF_CELL),
  lobSpeed: between(1, HALF_CELL),
  lobCells: between(1, BOARD_SIZE.height - 2),
  lobRange: BYTE,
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

import {
  between,
  type ColumnConstraints,
  constantsOf,
  type RuleLimits,
  rowsOf,
  SWITCH,
} from '../../../engine/columns/constraints.ts';
import { findDoubleRole, findMissingComponent } from '../../../engine/columns/validate.ts';
import type { MomentRule } from '../../../engine/mode.ts';
import { cellsWhere, edgeDistance } from '../../../grid/grid.ts';
import { anyCell, cellOrNone, DIRECTION, sharedConstraints } from '../../../systems/constraints.ts';
import { cellOf } from '../../../systems/position.ts';
import { Progress, Sight } from '../../../systems/run-state.ts';
import { mapOf } from '../../../systems/tiles.ts';
import type { HeistEvent } from './events.ts';
import { Chalk } from './floors/level.ts';
import { GADGETS, MOST_CHARGES } from './gadgets.ts';
import { GUARDS, HARMS, kindOfGuard } from './guards.ts';
import { SLOTS } from './loot.ts';
import type { HeistRules } from './rules.ts';
import { TILES, Tile } from './tiles.ts';
import { FIRST_SLOT, guardsOf, type HeistWorld, isEscape, Mood, Quest, Routine, TURN_TIME } from './world.ts';

// What saves and replays need to know of Heist.

export function columnConstraints(world: HeistWorld): ColumnConstraints<HeistWorld> {
  const { rules } = world;
  const depths = between(1, Math.max(rules.floors + 1, rules.firstDepth));
  return {
    ...sharedConstraints(world),
    'Slot.gadget': rowsOf(GADGETS),
    'Slot.charges': between(0, MOST_CHARGES),
    'Guard.kind': rowsOf(GUARDS),
    'Guard.mood': constantsOf(Mood),
    'Guard.routine': constantsOf(Routine),
    'Guard.facing': between(0, 7),
    'Guard.dueTime': between(0, 8 * TURN_TIME),
    'cells.sight': constantsOf(Sight),
    'cells.knownTile': rowsOf(TILES.kinds),
    'cells.item': { names: ['nothing', 'food', 'key', ...rowsOf(GADGETS).names] },
    'cells.chalk': constantsOf(Chalk),
    'state.progress': constantsOf(Progress),
    'state.quest': constantsOf(Quest),
    'state.hurtBy': rowsOf(HARMS),
    'state.playerFacing': DIRECTION,
    'state.hearts': between(0, rules.hearts),
    'state.floorWidth': between(1, world.width),
    'state.floorHeight': between(1, world.height),
    'state.depth': depths,
    'state.lastDepth': depths,
    'state.vaultTurns': between(0, 0xffff),
    'state.cloakTurns': between(0, 0xffff),
    'state.bellTurns': between(0, 0xffff),
    'state.alarmTurns': between(0, 0xffff),
    'Guard.hasKey': SWITCH,
    'Guard.isHeard': SWITCH,
    'state.isSeen': SWITCH,
    'Guard.cell': anyCell(world),
    'Guard.home': anyCell(world),
    'Guard.away': anyCell(world),
    'Guard.target': anyCell(world),
    'state.playerCell': anyCell(world),
    'state.bellCell': anyCell(world),
    'Guard.seenAt': cellOrNone(world),
    'state.minerCell': cellOrNone(world),
  };
}

function findFaultOnFloor(world: HeistWorld): string | undefined {
  const { Guard, Slot, Fuse, Blast } = world.components;
  const { tile } = world.cells;
  const { state, entities } = world;
  if (
    cellsWhere(mapOf(world), (cell) => edgeDistance(world, cell) === 0 && tile[cell] !== Tile.bedrock)
      .length > 0
  )
    return 'the edge of the map is not bedrock';
  const bodies = [state.playerCell, ...guardsOf(world).map((guard) => Guard.cell[guard])];
  const bombs = entities.inIdOrder(Fuse).map((bomb) => cellOf(world, bomb));
  if ([...bodies, ...bombs].some((cell) => TILES.solid[tile[cell]]))
    return 'the player, a guard or a bomb is inside a wall';
  if (new Set(bodies).size < bodies.length) return 'two bodies are on one cell';
  if (entities.inIdOrder(Blast).length > 0) return 'a blast has outlasted its turn';
  if (SLOTS.some((slot) => !entities.has(FIRST_SLOT + slot, Slot))) return 'a gadget slot is missing';
  if (state.hearts === 0 && state.progress === Progress.playing) return 'the game goes on with no hearts';
  return undefined;
}

export function findFault(world: HeistWorld): string | undefined {
  return (
    findMissingComponent(world, { Fuse: ['Position'] }) ??
    findDoubleRole(world, ['Slot', 'Guard', 'Fuse', 'Crumble']) ??
    findFaultOnFloor(world)
  );
}

export const RULE_LIMITS: RuleLimits<HeistRules> = {
  floors: between(1, 99),
  firstDepth: between(1, 99),
  hearts: between(1, 99),
  sight: between(1, 99),
  earshot: between(1, 99),
  guards: between(0, 99),
  moreGuards: between(0, 99),
  extraCharges: between(0, 99),
  huntTimePercent: between(10, 400),
};

export const MOMENTS = {
  floorBegan: {
    kind: 'floor',
    beginsLevel: true,
    label: (world, { detail }) => (isEscape(world) ? 'The escape' : `Floor ${detail}`),
  },
  spotted: {
    kind: 'seen',
    label: (world, { entity, detail }) => (detail ? `Seen: ${kindOfGuard(world, entity).title}` : undefined),
  },
  alarmRaised: { kind: 'alarm', label: () => 'Alarm' },
  hurt: { kind: 'hurt', label: (_, { detail }) => `Hurt: ${HARMS[detail].title}` },
  chestOpened: { kind: 'treasure', label: () => 'Treasure' },
  keyTaken: { kind: 'key', label: () => 'Took the key' },
  minerFreed: { kind: 'rescue', label: () => 'Freed the miner' },
  won: { kind: 'won', label: () => 'Escaped' },
  lost: { kind: 'lost', label: () => 'Caught' },
} satisfies Partial<Record<HeistEvent, MomentRule<HeistWorld>>>;

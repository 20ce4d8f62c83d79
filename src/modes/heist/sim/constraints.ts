// What a Heist world may hold. The engine checks each loaded save and replay against this before it steps it.

import {
  between,
  type ColumnConstraints,
  constantsOf,
  entityOrNone,
  type RuleLimits,
  rowsOf,
  SWITCH,
} from '../../../engine/columns/constraints.ts';
import { findDoubleRole, findMissingComponent } from '../../../engine/columns/validate.ts';
import { cellsWhere, edgeDistance } from '../../../grid/grid.ts';
import { anyCell, cellOrNone, DIRECTION, sharedConstraints } from '../../../systems/constraints.ts';
import { cellOf } from '../../../systems/position.ts';
import { Progress, Sight } from '../../../systems/run-state.ts';
import { mapOf } from '../../../systems/tiles.ts';
import { Mood, Quest, Routine, TURN_TIME } from './components.ts';
import { MOST_CHARGES } from './content/gadget-row.ts';
import { Marker } from './generation/level.ts';
import { SLOTS } from './player/inventory.ts';
import type { HeistRules } from './rules.ts';
import { TILES, Tile } from './tiles.ts';
import { allGuards, type HeistWorld, heartsOf, isPlaying, playerOf, slotEntity } from './world.ts';

export function columnConstraints(world: HeistWorld): ColumnConstraints<HeistWorld> {
  const { rules, tables, campaign } = world;
  const depths = between(
    1,
    campaign?.floors.length ?? Math.max(rules.floors + 1 + rules.hoardFloors, rules.firstDepth),
  );
  return {
    ...sharedConstraints(world),
    'GridPosition.cell': anyCell(world),
    'Player.seat': between(0, rules.seats - 1),
    'Health.hearts': between(0, rules.hearts),
    'Thief.facing': DIRECTION,
    'Thief.isSeen': SWITCH,
    'Thief.hurtBy': rowsOf(tables.damageSources),
    'Cloaked.turns': between(1, 0xffff),
    'Inventory.firstSlot': entityOrNone(world),
    'Slot.gadget': rowsOf(tables.gadgets),
    'Slot.charges': between(0, MOST_CHARGES),
    'Bell.gadget': rowsOf(tables.gadgets),
    'Guard.kind': rowsOf(tables.guards),
    'Guard.mood': constantsOf(Mood),
    'Guard.facing': between(0, 7),
    'Patrol.routine': constantsOf(Routine),
    'Patrol.home': anyCell(world),
    'Patrol.waypoint': anyCell(world),
    'Patrol.nextWaypoint': anyCell(world),
    'Destination.cell': anyCell(world),
    'Initiative.dueTime': between(0, 8 * TURN_TIME),
    'LastKnown.cell': cellOrNone(world),
    'LastKnown.isHeard': SWITCH,
    'Drugged.turns': between(1, 0xff),
    'Wearing.gear': rowsOf(tables.gear),
    'Glowing.turns': between(1, 0xff),
    'Jingling.turns': between(1, 0xff),
    'LockedIn.turns': between(1, 0xff),
    'Hushed.turns': between(1, 0xff),
    'Listening.turns': between(1, 0xff),
    'Recharging.turns': between(1, 0xff),
    'Loot.gadget': rowsOf(tables.gadgets),
    'Loot.charges': between(1, MOST_CHARGES),
    'cells.sight': constantsOf(Sight),
    'cells.knownTile': rowsOf(TILES.kinds),
    'cells.item': { names: ['nothing', 'food', 'key', ...rowsOf([...tables.gadgets, ...tables.gear]).names] },
    'cells.fixture': { names: ['nothing', ...rowsOf(tables.fixtures).names] },
    'cells.isSpent': SWITCH,
    'state.condition': { names: ['nothing', ...rowsOf(tables.conditions).names] },
    'state.watchTurns': between(0, 0xff),
    'state.scryTurns': between(0, 0xff),
    'state.digsOnFloor': between(0, 0xff),
    'state.hasHoard': SWITCH,
    'cells.marker': constantsOf(Marker),
    'state.progress': constantsOf(Progress),
    'state.quest': constantsOf(Quest),
    'state.floorWidth': between(1, world.width),
    'state.floorHeight': between(1, world.height),
    'state.isUnproved': SWITCH,
    'state.depth': depths,
    'state.lastDepth': depths,
    'state.alarmTurns': between(0, 0xffff),
  };
}

function findFaultInPlayer(world: HeistWorld): string | undefined {
  const { entities } = world;
  const { Player, Slot } = world.components;
  const [player, ...others] = entities.inIdOrder(Player);
  if (player !== playerOf(world) || others.length > 0) return 'there must be one player, at its own id';
  if (SLOTS.some((slot) => !entities.has(slotEntity(world, slot), Slot))) return 'a gadget slot is missing';
  return heartsOf(world) === 0 && isPlaying(world) ? 'the game goes on with no hearts' : undefined;
}

function findFaultOnFloor(world: HeistWorld): string | undefined {
  const { GridPosition, Fuse, Blast } = world.components;
  const { tile } = world.cells;
  const { entities } = world;
  const isGapInEdge = (cell: number): boolean =>
    edgeDistance(world, cell) === 0 && tile[cell] !== Tile.bedrock;
  if (cellsWhere(mapOf(world), isGapInEdge).length > 0) return 'the edge of the map is not bedrock';
  if (world.cells.fixture.some((fixture, cell) => fixture > 0 && tile[cell] !== Tile.pedestal))
    return 'a fixture has no pedestal';
  const bodies = [playerOf(world), ...allGuards(world)].map((body) => GridPosition.cell[body]);
  const bombs = entities.inIdOrder(Fuse).map((bomb) => cellOf(world, bomb));
  if ([...bodies, ...bombs].some((cell) => TILES.solid[tile[cell]]))
    return 'the player, a guard or a bomb is inside a wall';
  if (new Set(bodies).size < bodies.length) return 'two bodies are on one cell';
  return entities.inIdOrder(Blast).length > 0 ? 'a blast has outlasted its turn' : undefined;
}

export function findFault(world: HeistWorld): string | undefined {
  return (
    findDoubleRole(world, ['Player', 'Slot', 'Guard', 'Follower', 'Bell', 'Fuse', 'Crumble']) ??
    findMissingComponent(world, {
      Player: ['Thief', 'GridPosition', 'Health', 'Inventory', 'Leap'],
      Guard: ['GridPosition', 'Patrol', 'Destination', 'Initiative', 'LastKnown'],
      Follower: ['GridPosition'],
      Bell: ['GridPosition', 'Lifetime'],
      Fuse: ['Position'],
      Loot: ['Guard'],
      WindingUp: ['Guard'],
    }) ??
    findFaultInPlayer(world) ??
    findFaultOnFloor(world)
  );
}

export const RULE_LIMITS: RuleLimits<HeistRules> = {
  edition: between(1, 2),
  floors: between(1, 99),
  firstDepth: between(1, 99),
  hoardFloors: between(0, 99),
  fixtures: between(0, 99),
  minerDigs: between(0, 99),
  hearts: between(1, 99),
  sight: between(1, 99),
  earshot: between(1, 99),
  guards: between(0, 99),
  moreGuards: between(0, 99),
  extraCharges: between(0, 99),
  specialists: between(0, 99),
  cageNoise: between(0, 99),
  unseenDeals: between(0, 40),
  huntTimePercent: between(10, 400),
};

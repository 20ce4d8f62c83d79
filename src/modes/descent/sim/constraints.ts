// What a Descent world may hold. The engine checks each loaded save and replay against this before it steps it.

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
import { edgeDistance } from '../../../grid/grid.ts';
import { burningBombs } from '../../../systems/burn-fuses.ts';
import {
  anyCell,
  cellOrNone,
  findBodyInEdge,
  findGapInEdge,
  findLostStrider,
  HEADING,
  SPEED,
  sharedConstraints,
} from '../../../systems/constraints.ts';
import { cellOf, HALF_CELL } from '../../../systems/position.ts';
import { Progress, Sight } from '../../../systems/run-state.ts';
import { AiState, Phase, Stage, Stain } from './components.ts';
import { findFaultInGuardian } from './guardians/guardian.ts';
import { causeNames } from './mechanics/causes.ts';
import { SHOP_ITEMS } from './mechanics/shop.ts';
import { MOST_MINERS } from './party-rules.ts';
import { allMiners, allRollers, placedBlocks, standingMiners } from './queries.ts';
import type { DescentRules } from './rule-types.ts';
import { sizeOfRun } from './run.ts';
import type { DescentWorld } from './world.ts';

export function columnConstraints(world: DescentWorld): ColumnConstraints<DescentWorld> {
  const depths = between(
    1,
    world.campaign?.floors.length ?? Math.max(world.rules.floors, world.rules.firstDepth),
  );
  const miners = between(1, world.rules.seats);
  return {
    ...sharedConstraints(world),
    'Monster.kind': rowsOf(world.monsters),
    'Monster.aiState': constantsOf(AiState),
    'Monster.pace': SPEED,
    'cells.sight': constantsOf(Sight),
    'cells.number': between(0, 8),
    'cells.mine': SWITCH,
    'state.progress': constantsOf(Progress),
    'state.phase': constantsOf(Phase),
    'state.offers': { names: ['nothing', ...rowsOf(world.tables.relics).names], packing: 'bytes' },
    'state.mood': { names: ['none', ...rowsOf(world.tables.moods).names] },
    'state.reward': { names: ['no reward', ...rowsOf(world.tables.rewards).names] },
    'state.isRisky': SWITCH,
    'state.safeHatch': anyCell(world),
    'state.riskyHatch': anyCell(world),
    'state.chosenHatch': anyCell(world),
    'state.tremorCell': anyCell(world),
    'state.floorWidth': between(1, world.width),
    'state.floorHeight': between(1, world.height),
    'state.depth': depths,
    'state.lastDepth': depths,
    'Miner.kit': rowsOf(world.tables.kits),
    'Miner.hurtBy': { names: causeNames(world) },
    'Steering.dx': HEADING,
    'Steering.dy': HEADING,
    'Digging.cell': cellOrNone(world),
    'Digging.confirmedCell': cellOrNone(world),
    'Footing.lastCell': anyCell(world),
    'Footing.safeCell': anyCell(world),
    'Lamp.litCell': cellOrNone(world),
    'Lantern.markedCell': cellOrNone(world),
    'Stunned.direction': between(0, 3),
    'ShopCursor.item': between(0, SHOP_ITEMS.length - 1),
    'Awareness.target': cellOrNone(world),
    'SwallowedGem.tile': rowsOf(world.tiles.kinds),
    'SpatBomb.kind': rowsOf(world.monsters),
    'SpatBomb.from': anyCell(world),
    'cells.stain': constantsOf(Stain),
    'Strike.dx': HEADING,
    'Strike.dy': HEADING,
    'Block.owner': miners,
    'Block.tileUnder': rowsOf(world.tiles.kinds),
    'Decoy.owner': miners,
    'Roller.tile': rowsOf(world.tiles.kinds),
    'Roller.direction': between(0, 3),
    'Guardian.kind': rowsOf(world.monsters),
    'Guardian.stage': constantsOf(Stage),
    'Guardian.from': anyCell(world),
    'Guardian.to': anyCell(world),
    'Guardian.target': anyCell(world),
    'cells.isMound': SWITCH,
    'state.isLair': SWITCH,
    'state.guardianBelow': { names: ['nothing', ...rowsOf(world.monsters).names] },
  };
}

/** By component: those that its entity must also have. */
const NEEDS = {
  Miner: [
    'Position',
    'Walker',
    'Health',
    'Player',
    'Steering',
    'Digging',
    'Footing',
    'Inventory',
    'Relics',
    'Lamp',
    'Power',
  ],
  Player: ['Miner'],
  Walker: ['Miner'],
  Lantern: ['Miner', 'Down'],
  Stunned: ['Miner'],
  ShopCursor: ['Miner'],
  Monster: ['Position', 'Strider', 'Chaser', 'Health', 'Awareness', 'Strike'],
  Guardian: ['Position', 'Health'],
  Block: ['Position', 'Lifetime'],
  Decoy: ['Position', 'Lifetime'],
  Roller: ['Position'],
  Strider: ['Monster'],
  Chaser: ['Monster'],
  SwallowedGem: ['Monster'],
  SwallowedBomb: ['Monster'],
  Echo: ['Monster'],
  Fuse: ['Position'],
  Blast: ['Position'],
  Crumble: ['Lifetime'],
  Aloft: ['Fuse'],
  Slide: ['Position'],
} as const;

/** The components of which an entity has one at most. */
const ROLES = [
  'Miner',
  'Monster',
  'Guardian',
  'Block',
  'Decoy',
  'Roller',
  'Fuse',
  'Blast',
  'Crumble',
] as const;

/** A bomb's cell is marked, and whoever kicks a marked cell counts on finding the bomb. */
function findStrayBombMark(world: DescentWorld): string | undefined {
  const bombCells = burningBombs(world).map((bomb) => cellOf(world, bomb));
  const stray = world.cells.hasBomb.findIndex((mark, cell) => mark === 1 && !bombCells.includes(cell));
  return stray < 0 ? undefined : `cells.hasBomb[${stray}] is set, but no bomb is there`;
}

function findFaultInRun({ state, rules, tables, campaign, width, height }: DescentWorld): string | undefined {
  if (state.phase === Phase.story && !campaign?.floors[state.depth - 1].story)
    return 'this floor has no story';
  if (state.phase === Phase.ending && !campaign?.ending) return 'this game has no ending to read';
  if (state.depth >= state.lastDepth)
    return state.phase === Phase.shop ? 'the last floor has no shop' : undefined;
  const needed = sizeOfRun(tables, rules);
  const hasRoom =
    rules.isExpedition && campaign === tables.campaign && width >= needed.width && height >= needed.height;
  return hasRoom ? undefined : 'a game of one floor has more to come';
}

function findFaultInMiners(world: DescentWorld): string | undefined {
  const { Player, Footing } = world.components;
  const { seats } = world.rules;
  const miners = allMiners(world);
  if (miners.length !== seats || miners.some((miner, seat) => Player.seat[miner] !== seat))
    return 'each seat must have one miner, in order';
  if (miners.some((miner) => edgeDistance(world, Footing.safeCell[miner]) === 0))
    return 'Footing.safeCell is in the edge of the map';
  const isStuck = world.state.progress === Progress.playing && standingMiners(world).length === 0;
  return isStuck ? 'every miner is down, but the run is not over' : undefined;
}

export function findFault(world: DescentWorld): string | undefined {
  return (
    findMissingComponent(world, NEEDS) ??
    findFaultInMiners(world) ??
    findDoubleRole(world, ROLES) ??
    findGapInEdge(world) ??
    findBodyInEdge(world, [...allMiners(world), ...placedBlocks(world), ...allRollers(world)]) ??
    findLostStrider(world) ??
    findFaultInGuardian(world) ??
    findStrayBombMark(world) ??
    findFaultInRun(world)
  );
}

export const RULE_LIMITS: RuleLimits<DescentRules> = {
  seats: between(1, MOST_MINERS),
  edition: between(1, 2),
  revivingDefusals: BYTE,
  partyMonsterPercent: between(1, 1000),
  width: between(1, 128),
  height: between(1, 128),
  floors: between(1, 99),
  firstDepth: between(1, 99),
  shortDepths: between(1, 99),
  minerSpeed: between(0, HALF_CELL),
  kickSpeed: between(0, HALF_CELL),
  hearts: BYTE,
  mostBombs: BYTE,
  blastRange: BYTE,
  gems: BYTE,
  seams: BYTE,
  traps: BYTE,
  boulders: BYTE,
  torches: BYTE,
};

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
import type { MomentRule } from '../../../engine/mode.ts';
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
import { Cause, causeOfHarm, describeHarm } from './causes.ts';
import type { DescentEvent } from './events.ts';
import { RELICS } from './relics.ts';
import type { DescentRules } from './rule-types.ts';
import { type DescentWorld, MINER, Mood, Phase } from './world.ts';

// What saves and replays need to know of Descent.

const SHORTEST_MARKED_CHAIN = 3;

export function columnConstraints(world: DescentWorld): ColumnConstraints<DescentWorld> {
  const depths = between(1, Math.max(world.rules.floors, world.rules.firstDepth));
  const relics = rowsOf(RELICS).names;
  const causes = Array.from({ length: Cause.monster + world.monsters.length }, (_, cause) =>
    causeOfHarm(world, cause),
  );
  return {
    ...sharedConstraints(world),
    'Monster.kind': rowsOf(world.monsters),
    'Monster.mood': constantsOf(Mood),
    'Monster.pace': SPEED,
    'cells.sight': constantsOf(Sight),
    'cells.number': between(0, 8),
    'cells.mine': SWITCH,
    'state.progress': constantsOf(Progress),
    'state.phase': constantsOf(Phase),
    'state.relics': { names: relics, packing: 'bits' },
    'state.offers': { names: ['nothing', ...relics], packing: 'bytes' },
    'state.hurtBy': { names: causes },
    'state.tileUnderBlock': rowsOf(world.tiles.kinds),
    'state.floorWidth': between(1, world.width),
    'state.floorHeight': between(1, world.height),
    'state.depth': depths,
    'state.lastDepth': depths,
    'Miner.steerX': HEADING,
    'Miner.steerY': HEADING,
    'Monster.aimX': HEADING,
    'Monster.aimY': HEADING,
    'Miner.lastCell': anyCell(world),
    'Miner.firmCell': anyCell(world),
    'state.blockCell': anyCell(world),
    'state.decoyCell': anyCell(world),
    'Miner.digCell': cellOrNone(world),
    'Miner.freshCell': cellOrNone(world),
    'Monster.target': cellOrNone(world),
    'state.sightCell': cellOrNone(world),
  };
}

const NEEDS = {
  Miner: ['Position', 'Walker', 'Health'],
  Walker: ['Miner'],
  Monster: ['Position', 'Strider', 'Chaser', 'Health'],
  Strider: ['Monster'],
  Chaser: ['Monster'],
  Fuse: ['Position'],
  Blast: ['Position'],
  Crumble: ['Lifetime'],
  Aloft: ['Fuse'],
  Slide: ['Position'],
} as const;

/** The components of which an entity has one at most. */
const ROLES = ['Miner', 'Monster', 'Fuse', 'Blast', 'Crumble'] as const;

/** A bomb's cell is marked, and whoever kicks a marked cell counts on finding the bomb. */
function findStrayBombMark(world: DescentWorld): string | undefined {
  const bombCells = burningBombs(world).map((bomb) => cellOf(world, bomb));
  const stray = world.cells.hasBomb.findIndex((mark, cell) => mark === 1 && !bombCells.includes(cell));
  return stray < 0 ? undefined : `cells.hasBomb[${stray}] is set, but no bomb is there`;
}

function findFaultInRun({ state, rules, width, height }: DescentWorld): string | undefined {
  if (state.depth >= state.lastDepth)
    return state.phase === Phase.shop ? 'the last floor has no shop' : undefined;
  const hasRoom =
    rules.isExpedition && width >= Math.max(...rules.width) && height >= Math.max(...rules.height);
  return hasRoom ? undefined : 'a game of one floor has more to come';
}

export function findFault(world: DescentWorld): string | undefined {
  const { entities, components, state } = world;
  if (entities.inIdOrder(components.Miner).join() !== String(MINER))
    return `entity ${MINER} must be the one miner`;
  if (edgeDistance(world, components.Miner.firmCell[MINER]) === 0)
    return 'Miner.firmCell is in the edge of the map';
  if (state.blockTicks > 0 && edgeDistance(world, state.blockCell) === 0)
    return 'the block is in the edge of the map';
  return (
    findMissingComponent(world, NEEDS) ??
    findDoubleRole(world, ROLES) ??
    findGapInEdge(world) ??
    findBodyInEdge(world, [MINER]) ??
    findLostStrider(world) ??
    findStrayBombMark(world) ??
    findFaultInRun(world)
  );
}

export const RULE_LIMITS: RuleLimits<DescentRules> = {
  width: between(1, 128),
  height: between(1, 128),
  floors: between(1, 99),
  firstDepth: between(1, 99),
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

export const MOMENTS = {
  floorBegan: { kind: 'floor', beginsLevel: true, label: (_, { detail }) => `Floor ${detail}` },
  minerHurt: { kind: 'hurt', label: (world, { detail }) => describeHarm(world, detail) },
  chainEnded: {
    kind: 'chain',
    label: (_, { detail }) => (detail >= SHORTEST_MARKED_CHAIN ? `Chain of ${detail}` : undefined),
  },
  relicBought: { kind: 'relic', label: (_, { detail }) => RELICS[detail].title },
  won: { kind: 'won', label: () => 'Won' },
  lost: { kind: 'lost', label: () => 'Lost' },
} satisfies Partial<Record<DescentEvent, MomentRule<DescentWorld>>>;

import { cellsWhere, NO_CELL } from '../../../grid/grid.ts';
import { burningBombs } from '../../../systems/burn-fuses.ts';
import { isExplored, isVisible } from '../../../systems/fog-of-war.ts';
import { cellOf } from '../../../systems/position.ts';
import { mapOf } from '../../../systems/tiles.ts';
import { DIRECTION_NAMES, nameIn, pointOf, pointsWhere, rowsOf } from '../../bot-api.ts';
import { Mood } from '../sim/components.ts';
import { conditionOf, turnsToRelief } from '../sim/conditions.ts';
import { kindOfGuard } from '../sim/guards/kinds.ts';
import { hasLoot } from '../sim/guards/theft.ts';
import { isWindingUp } from '../sim/guards/tricks.ts';
import { fixtureOn } from '../sim/player/fixtures.ts';
import { chargesIn, gadgetIn, gadgetOn } from '../sim/player/gadgets.ts';
import { gearOn, wornGear } from '../sim/player/gear.ts';
import { SLOTS } from '../sim/player/inventory.ts';
import { previewStep } from '../sim/player/moves.ts';
import { STATUSES, statusTurns } from '../sim/player/statuses.ts';
import { targetsOf } from '../sim/player/targeting.ts';
import { goalOf } from '../sim/quest.ts';
import { Forecast } from '../sim/sight/forecast.ts';
import { litCells } from '../sim/sight/light.ts';
import { heardCells } from '../sim/sight/vision.ts';
import { Item, TILES } from '../sim/tiles.ts';
import {
  allBells,
  allGuards,
  cloakTurnsOf,
  guardsInView,
  type HeistWorld,
  hasKey,
  heartsOf,
  isHunted,
  isInView,
  isPlayerSeen,
  isPlaying,
  leapCooldownOf,
  minerCellOf,
  playerCellOf,
  playerOf,
} from '../sim/world.ts';
import { MOVES } from './actions.ts';
import type { HeistObservation } from './observation.ts';

function seeThief(world: HeistWorld): HeistObservation['thief'] {
  const statuses = STATUSES.map(
    (status) => [status[0].toLowerCase() + status.slice(1), statusTurns(world, status)] as const,
  );
  return {
    ...pointOf(world, playerCellOf(world)),
    facing: DIRECTION_NAMES[world.components.Thief.facing[playerOf(world)]],
    hearts: heartsOf(world),
    exposure: isPlayerSeen(world) ? 'seen' : isHunted(world) ? 'hunted' : 'unseen',
    leapTurns: leapCooldownOf(world),
    statuses: Object.fromEntries(
      [['cloaked', cloakTurnsOf(world)] as const, ...statuses].filter(([, turns]) => turns > 0),
    ),
    gear: wornGear(world)?.name ?? null,
    gadgets: SLOTS.map((slot) => {
      const gadget = gadgetIn(world, slot);
      if (!gadget) return null;
      const targets = targetsOf(world, slot).map((cell) => pointOf(world, cell));
      return { name: gadget.name, charges: chargesIn(world, slot), targets };
    }),
  };
}

function seeGuard(world: HeistWorld, guard: number): HeistObservation['guards'][number] {
  const { GridPosition, Guard, Loot, Drugged, Recharging } = world.components;
  return {
    kind: kindOfGuard(world, guard).name,
    ...pointOf(world, GridPosition.cell[guard]),
    mood: nameIn(Mood, Guard.mood[guard]),
    facing: Guard.facing[guard],
    hasKey: hasKey(world, guard),
    loot: hasLoot(world, guard) ? world.tables.gadgets[Loot.gadget[guard]].name : null,
    isWindingUp: isWindingUp(world, guard),
    druggedTurns: Drugged.turns[guard],
    rechargeTurns: Recharging.turns[guard],
  };
}

function seeForecast(world: HeistWorld): HeistObservation['forecast'] {
  const forecast = new Forecast(world);
  const { watchedNow, watchedNext } = forecast;
  return {
    guards: forecast.guards.map(({ cell, facing, mood, steps }) => ({
      ...pointOf(world, cell),
      facing,
      mood: nameIn(Mood, mood),
      steps: steps.map((step) => pointOf(world, step)),
    })),
    watched: pointsWhere(world, (cell) => watchedNow[cell] && isExplored(world, cell)),
    watchedNext: pointsWhere(world, (cell) => watchedNext[cell] && isExplored(world, cell)),
    seenActions: [...MOVES].filter(([, input]) => forecast.isSeenAfter(input)).map(([name]) => name),
  };
}

function seeMoves(world: HeistWorld): HeistObservation['moves'] {
  const [up, right, down, left] = DIRECTION_NAMES.map((_, direction) => {
    const { action, cell } = previewStep(world, direction, false);
    return { action, ...pointOf(world, cell) };
  });
  return { up, right, down, left };
}

export function observe(world: HeistWorld, seat: number): HeistObservation {
  const { state, cells } = world;
  const { Fuse, GridPosition, LastKnown } = world.components;
  const floor = { width: state.floorWidth, height: state.floorHeight };
  const known = (column: Uint8Array): number[] =>
    cellsWhere(mapOf(world), (cell) => column[cell] > 0 && isExplored(world, cell));
  const lit = litCells(world);
  const miner = minerCellOf(world);
  return {
    mode: 'heist',
    rules: 'stealth',
    seat,
    tick: state.tick,
    isOver: !isPlaying(world),
    turn: state.turns,
    depth: state.depth,
    goal: goalOf(world),
    condition: conditionOf(world)?.name ?? null,
    alarmTurns: state.alarmTurns,
    reliefTurns: turnsToRelief(world),
    score: state.score,
    ...floor,
    tiles: rowsOf(world, floor, (cell) =>
      isExplored(world, cell) ? TILES.kinds[cells.knownTile[cell]].name : null,
    ),
    visible: rowsOf(world, floor, (cell) => Number(isVisible(world, cell))),
    lit: pointsWhere(world, (cell) => lit[cell] && isVisible(world, cell)),
    smoke: pointsWhere(world, (cell) => cells.smokeTurns[cell] && isVisible(world, cell)),
    items: known(cells.item).map((cell) => ({
      name: (gadgetOn(world, cell) ?? gearOn(world, cell))?.name ?? nameIn(Item, cells.item[cell]),
      ...pointOf(world, cell),
    })),
    fixtures: known(cells.fixture).map((cell) => ({
      name: fixtureOn(world, cell)?.name ?? '',
      ...pointOf(world, cell),
      isSpent: cells.isSpent[cell] === 1,
    })),
    snares: known(cells.snareTurns).map((cell) => pointOf(world, cell)),
    bombs: burningBombs(world).map((bomb) => ({
      ...pointOf(world, cellOf(world, bomb)),
      turns: Fuse.ticks[bomb],
      reach: Fuse.range[bomb] - 1,
    })),
    bells: allBells(world).map((bell) => pointOf(world, GridPosition.cell[bell])),
    thief: seeThief(world),
    moves: seeMoves(world),
    miner: miner === NO_CELL ? null : pointOf(world, miner),
    guards: guardsInView(world).map((guard) => seeGuard(world, guard)),
    lastSeen: allGuards(world)
      .filter((guard) => !isInView(world, guard) && LastKnown.cell[guard] !== NO_CELL)
      .map((guard) => ({ kind: kindOfGuard(world, guard).name, ...pointOf(world, LastKnown.cell[guard]) })),
    heard: heardCells(world)
      .sort((a, b) => a - b)
      .map((cell) => pointOf(world, cell)),
    forecast: seeForecast(world),
  };
}

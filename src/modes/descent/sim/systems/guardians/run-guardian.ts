import { NO_ENTITY } from '../../../../../ecs/entities.ts';
import { DX, DY, directionOf, kingDistance, neighbour, shifted, xOf, yOf } from '../../../../../grid/grid.ts';
import { CELL, cellOf, centreOf } from '../../../../../systems/position.ts';
import { mapOf, setTile } from '../../../../../systems/tiles.ts';
import { Stage } from '../../components.ts';
import type { DescentEvents } from '../../events.ts';
import { beginAttack, CHARGE_CELL_TICKS } from '../../guardians/attacks.ts';
import {
  fightOf,
  guardianOf,
  nextAttackOf,
  phaseOf,
  placeOf,
  STAGE_TICKS,
  setStage,
  startMove,
} from '../../guardians/guardian.ts';
import { LAIR_RADIUS, wallBeyond } from '../../guardians/mounds.ts';
import { beginRound, endFight, endRound } from '../../guardians/rounds.ts';
import { isQuiet, RoundResult, WEAKNESSES } from '../../guardians/weaknesses.ts';
import { tripMine } from '../../mechanics/mines.ts';
import { isSlowedTick } from '../../mechanics/powers.ts';
import { nearestMinerCell } from '../../queries.ts';
import { MAY_HIDE_MINE, Tile } from '../../tables/tiles.ts';
import type { DescentWorld } from '../../world.ts';

/** Added to its rest after a charge that has hit no mine. */
const CRASHED_TICKS = 50;

/** Takes a lair's guardian through the stages of its fight. */
export function runGuardian(world: DescentWorld, events: DescentEvents): void {
  const guardian = guardianOf(world);
  if (guardian === NO_ENTITY) return;
  const { Guardian } = world.components;
  if (Guardian.stage[guardian] === Stage.fighting) judgeRound(world, guardian, events);
  // Once it is hit, there is nothing to slow.
  if (isSlowedTick(world) && Guardian.stage[guardian] < Stage.stuck) return;
  move(world, guardian);
  if (Guardian.windUpTicks[guardian] > 0 && --Guardian.windUpTicks[guardian] === 0)
    events.emit('guardianStruck', guardian, cellOf(world, guardian), Guardian.kind[guardian]);
  if (Guardian.ticks[guardian] > 1) Guardian.ticks[guardian]--;
  else endStage(world, guardian, events);
}

function judgeRound(world: DescentWorld, guardian: number, events: DescentEvents): void {
  const result = WEAKNESSES[fightOf(world, guardian).weakness].judge(world, guardian);
  // A heart is never given back, so an online client leaves the result to the server.
  if (result !== RoundResult.undecided && !world.isPrediction)
    endRound(world, guardian, result === RoundResult.hit, events);
}

function move(world: DescentWorld, guardian: number): void {
  const { Guardian, Position } = world.components;
  if (Guardian.moveTicks[guardian] === 0) return;
  const from = Guardian.from[guardian];
  const to = Guardian.to[guardian];
  const unitsLeft = Math.floor((CELL * --Guardian.moveTicks[guardian]) / Guardian.wholeMoveTicks[guardian]);
  Position.x[guardian] = centreOf(xOf(world, to)) + (xOf(world, from) - xOf(world, to)) * unitsLeft;
  Position.y[guardian] = centreOf(yOf(world, to)) + (yOf(world, from) - yOf(world, to)) * unitsLeft;
}

function endStage(world: DescentWorld, guardian: number, events: DescentEvents): void {
  const { Guardian } = world.components;
  const cell = placeOf(world, guardian);
  switch (Guardian.stage[guardian]) {
    case Stage.waiting:
      if (kingDistance(world, cell, nearestMinerCell(world, cell)) > LAIR_RADIUS) return;
      setStage(world, guardian, Stage.entering, STAGE_TICKS.entering);
      events.emit('guardianWoke', guardian, cell, Guardian.kind[guardian]);
      return;
    case Stage.opening:
      if (isQuiet(world)) beginRound(world, guardian, events);
      return;
    case Stage.fighting:
      beginAttack(world, guardian, nextAttackOf(world, guardian), Stage.fighting, events);
      if (Guardian.stage[guardian] === Stage.fighting) Guardian.turn[guardian]++;
      return;
    case Stage.aiming:
      beginCharge(world, guardian);
      return;
    case Stage.charging:
      crash(world, guardian, events);
      return;
    case Stage.stuck:
      if (!world.isPrediction) endRound(world, guardian, true, events);
      return;
    case Stage.dying:
      // A flame would shatter the reward.
      if (isQuiet(world) && !world.isPrediction) endFight(world, guardian, events);
      return;
    default:
      beginAttack(world, guardian, phaseOf(world, guardian).opener, Stage.opening, events);
  }
}

/** It runs no further than was marked, but a block that has been put in the lane stops it short. */
function beginCharge(world: DescentWorld, guardian: number): void {
  const { target } = world.components.Guardian;
  const start = placeOf(world, guardian);
  const direction = directionOf(
    xOf(world, target[guardian]) - xOf(world, start),
    yOf(world, target[guardian]) - yOf(world, start),
  );
  const wall = wallBeyond(world.tiles, mapOf(world), start, direction);
  const cells =
    Math.max(1, Math.min(kingDistance(world, start, wall), kingDistance(world, start, target[guardian]))) - 1;
  const end = shifted(world, start, DX[direction] * cells, DY[direction] * cells);
  const ticks = Math.max(1, cells * CHARGE_CELL_TICKS);
  target[guardian] = neighbour(world, end, direction);
  startMove(world, guardian, end, ticks);
  setStage(world, guardian, Stage.charging, ticks);
}

function crash(world: DescentWorld, guardian: number, events: DescentEvents): void {
  const { Guardian } = world.components;
  const wall = Guardian.target[guardian];
  const isMined = tripMine(world, wall, events);
  events.emit('guardianCrashed', guardian, wall, Number(isMined));
  if (isMined) {
    setStage(world, guardian, Stage.stuck, world.rules.trippedMineTicks + 2);
    return;
  }
  if (MAY_HIDE_MINE[world.cells.tile[wall]]) setTile(world, wall, Tile.floor);
  setStage(world, guardian, Stage.fighting, CRASHED_TICKS + nextAttackOf(world, guardian).restTicks);
  Guardian.turn[guardian]++;
}

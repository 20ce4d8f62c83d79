// A guardian's attacks. Each only marks cells with a count, and `landStrikes` hurts whoever is in one when that
// runs out. So nothing can hurt that was not marked, and the view and the bot need know no attack by name.

import { clamp } from '../../../../core/numbers.ts';
import { randomBetween } from '../../../../core/random.ts';
import {
  DX,
  DY,
  isHorizontal,
  isWithin,
  kingDistance,
  NO_CELL,
  shifted,
  xOf,
} from '../../../../grid/grid.ts';
import { cellOf } from '../../../../systems/position.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import { Stage } from '../components.ts';
import type { DescentEvents } from '../events.ts';
import { standingMiners } from '../queries.ts';
import type { GuardianAttack } from '../tables/fights.ts';
import { warningOf } from '../traits/striking.ts';
import type { DescentWorld } from '../world.ts';
import { placeOf, quarryOf, setStage, startMove } from './guardian.ts';
import { chargeDirection, LAIR_RADIUS, wallBeyond } from './mounds.ts';

/** How long a charge takes over a cell, and a wave. */
export const CHARGE_CELL_TICKS = 3;
const WAVE_CELL_TICKS = 4;
/** The stray drops of a rain fall within this of a miner, and this much later. */
const RAIN = { radius: 3, lateTicks: 14 };
const STRIPE_PITCH = 3;
/** No rules make a warning shorter than this. */
const LEAST_WARNING_TICKS = 39;

/** `ticks` is the warning. */
type Pattern = (world: DescentWorld, guardian: number, cells: number, ticks: number) => void;

/** A cell that is marked twice is struck at the earlier time. */
function mark(world: DescentWorld, cell: number, ticks: number): void {
  const { strikeTicks, tile } = world.cells;
  if (cell === NO_CELL || !world.tiles.open[tile[cell]]) return;
  strikeTicks[cell] = Math.min(strikeTicks[cell] || 255, ticks);
}

/** Marks the cells within `radius` that pass, as a wave that spreads from the centre. */
function markWave(
  world: DescentWorld,
  centre: number,
  radius: number,
  ticks: number,
  passes: (cell: number, dx: number, dy: number) => boolean,
): void {
  for (let dy = -radius; dy <= radius; dy++) {
    for (let dx = -radius; dx <= radius; dx++) {
      const cell = shifted(world, centre, dx, dy);
      if (cell !== NO_CELL && passes(cell, dx, dy))
        mark(world, cell, ticks + WAVE_CELL_TICKS * kingDistance(world, centre, cell));
    }
  }
}

function markDisc(world: DescentWorld, centre: number, radius: number, ticks: number): void {
  markWave(world, centre, radius, ticks, (cell) => isWithin(world, centre, cell, radius));
}

/** A pattern that is laid round every miner. */
const atEachMiner =
  (lay: (world: DescentWorld, centre: number, cells: number, ticks: number) => void): Pattern =>
  (world, _guardian, cells, ticks) => {
    for (const miner of standingMiners(world)) lay(world, cellOf(world, miner), cells, ticks);
  };

const pounce: Pattern = (world, guardian, cells, ticks) => {
  const quarry = quarryOf(world, guardian);
  world.components.Guardian.lunges[guardian]++;
  markDisc(world, quarry, cells, ticks);
  startMove(world, guardian, quarry, ticks);
};

/** It leaps to the start of its run-up. The lane is three cells wide, so to leave it is to leave a rammed mine's blast. */
const charge: Pattern = (world, guardian, cells, ticks) => {
  const { Guardian } = world.components;
  const { tiles } = world;
  const quarry = quarryOf(world, guardian);
  const direction = chargeDirection(tiles, mapOf(world), quarry);
  const wall = wallBeyond(tiles, mapOf(world), quarry, direction);
  const step = DX[direction] + DY[direction] * world.width;
  const aside = isHorizontal(direction) ? world.width : 1;
  let start = quarry;
  for (let run = 0; run < cells && tiles.safe[world.cells.tile[start - step]]; run++) start -= step;
  for (let cell = start, due = ticks; cell !== wall; cell += step, due += CHARGE_CELL_TICKS)
    for (let side = -1; side <= 1; side++) mark(world, cell + side * aside, due);
  Guardian.lunges[guardian]++;
  Guardian.target[guardian] = wall;
  startMove(world, guardian, start, ticks >> 1);
  setStage(world, guardian, Stage.aiming, ticks);
};

const PATTERNS: Readonly<Record<GuardianAttack['name'], Pattern>> = {
  slam: (world, guardian, cells, ticks) => markDisc(world, placeOf(world, guardian), cells, ticks),
  pounce,
  charge,
  rain: atEachMiner((world, centre, drops, ticks) => {
    markWave(world, centre, 1, ticks, (_, dx, dy) => dx === 0 || dy === 0);
    const stray = (): number => randomBetween(world.random, -RAIN.radius, RAIN.radius);
    for (let drop = 0; drop < drops; drop++)
      mark(world, shifted(world, centre, stray(), stray()), ticks + RAIN.lateTicks);
  }),
  // The one attack that is dodged by standing still.
  ring: atEachMiner((world, centre, radius, ticks) =>
    markWave(
      world,
      centre,
      radius,
      ticks,
      (cell) => cell !== centre && isWithin(world, centre, cell, radius),
    ),
  ),
  cross: atEachMiner((world, centre, _, ticks) =>
    markWave(world, centre, LAIR_RADIUS, ticks, (_cell, dx, dy) => dx === 0 || dy === 0),
  ),
  stripes(world, guardian, _, ticks) {
    const column = xOf(world, quarryOf(world, guardian));
    world.components.Guardian.lunges[guardian]++;
    markWave(
      world,
      placeOf(world, guardian),
      LAIR_RADIUS,
      ticks,
      (cell) => (xOf(world, cell) - column) % STRIPE_PITCH === 0,
    );
  },
};

/** Marks an attack's cells, and holds the guardian in `stage` until it has struck and rested. */
export function beginAttack(
  world: DescentWorld,
  guardian: number,
  attack: GuardianAttack,
  stage: number,
  events: DescentEvents,
): void {
  const { Guardian } = world.components;
  const ticks = clamp(warningOf(world, attack.windUpTicks), LEAST_WARNING_TICKS, 180);
  setStage(world, guardian, stage, ticks + attack.restTicks);
  Guardian.windUpTicks[guardian] = ticks;
  PATTERNS[attack.name](world, guardian, attack.cells, ticks);
  events.emit('guardianWoundUp', guardian, cellOf(world, guardian), Guardian.kind[guardian]);
}

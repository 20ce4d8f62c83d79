import type { GameEvent } from '../../../engine/events.ts';
import { xOf, yOf } from '../../../grid/grid.ts';
import { defineAnimation } from '../../../scene/animation-ref.ts';
import type { ParticleStyle } from '../../../scene/effects/particles.ts';
import { Colour } from '../../../scene/palette.ts';
import { Phase } from '../sim/components.ts';
import type { MinefieldEvent } from '../sim/events.ts';
import { Layer } from './board/board.ts';
import { pixelX, pixelY } from './board/projection.ts';
import { SOUNDS } from './sounds.ts';
import { type MinefieldViewContext, ProfileFlag } from './view-context.ts';

const TURF: ParticleStyle = {
  animation: defineAnimation('minefield/bits', 'turf'),
  lifeMs: 400,
  speed: 45,
  lift: 100,
  depth: Layer.things,
};
const CONFETTI: ParticleStyle = {
  animation: defineAnimation('minefield/bits', 'confetti'),
  lifeMs: 1100,
  speed: 110,
  lift: 260,
};
const LOSS_JOLT_PIXELS = 4;
const BLAST: ParticleStyle = { animation: defineAnimation('minefield/boom', 'blast'), lifeMs: 500 };
const CONFETTI_COLOURS = [Colour.yellow, Colour.pink, Colour.ice, Colour.white, Colour.orange];
/** A wave takes this long a cell, unless it would then last longer than its limit. */
const WAVE_MS = { flood: { perCell: 22, most: 260 }, end: { perCell: 45, most: 700 } };
/** A move that opens this many cells sounds like a flood. */
const FLOOD_CELLS = 9;

function distance({ world }: MinefieldViewContext, from: number, to: number): number {
  return Math.hypot(xOf(world, from) - xOf(world, to), yOf(world, from) - yOf(world, to));
}

/** Schedules some cells to change their picture in a wave, outward from one cell. Returns those cells. */
function startWave(
  context: MinefieldViewContext,
  from: number,
  pace: typeof WAVE_MS.flood,
  isPart: (cell: number) => boolean,
): number[] {
  const cells: number[] = [];
  let farthest = 0;
  for (let cell = 0; cell < context.changesAtMs.length; cell++) {
    if (!isPart(cell)) continue;
    cells.push(cell);
    farthest = Math.max(farthest, distance(context, from, cell));
  }
  const perCell = Math.min(pace.perCell, pace.most / Math.max(1, farthest));
  // The eight neighbours change at once, so a chord has no delay.
  for (const cell of cells)
    context.changesAtMs[cell] = context.timeMs + Math.max(0, distance(context, from, cell) - 1.5) * perCell;
  return cells;
}

function burst(
  context: MinefieldViewContext,
  style: ParticleStyle,
  cell: number,
  count: number,
  tint?: number,
): void {
  const { world, camera } = context;
  const [x, y] = [xOf(world, cell), yOf(world, cell)];
  context.particles.emit(
    style,
    pixelX(camera.set, x, y),
    pixelY(camera.set, x, y) - camera.set.rise,
    count,
    tint,
  );
}

function reactToOpening(context: MinefieldViewContext, { kind, cell, detail: count }: GameEvent): void {
  const { world, scene, particles } = context;
  const { openedBy, shown } = world.cells;
  const opened = startWave(context, cell, WAVE_MS.flood, (other) => openedBy[other] === world.state.moves);
  const blanks = opened.filter((other) => shown[other] === 0);
  if (blanks.length > 0)
    context.minerCell = blanks.reduce((best, other) =>
      distance(context, cell, other) < distance(context, cell, best) ? other : best,
    );
  context.minerAtMs = context.timeMs;
  context.lastCell = cell;
  context.hints.onNumbersChanged();
  burst(context, TURF, cell, 3);
  scene.play(
    count >= FLOOD_CELLS ? SOUNDS.flood : kind === 'dug' ? SOUNDS.dig : SOUNDS.chord,
    0.94 + 0.12 * particles.roll(),
  );
}

function reactToEnd(context: MinefieldViewContext): void {
  const { world, scene, camera } = context;
  const { flag, openedBy } = world.cells;
  context.endedAtMs = context.timeMs;
  if (world.state.phase === Phase.lost) {
    scene.shakePixels = LOSS_JOLT_PIXELS;
    context.shake.start(LOSS_JOLT_PIXELS);
  }
  startWave(
    context,
    context.lastCell,
    WAVE_MS.end,
    (cell) => openedBy[cell] === 0 && flag[cell] !== world.secretCells.mine[cell],
  );
  if (world.state.phase === Phase.lost) {
    context.hints.askAboutLoss();
    return;
  }
  context.profile.set(ProfileFlag.taught, true);
  scene.play(SOUNDS.fieldCleared);
  for (const [index, colour] of CONFETTI_COLOURS.entries()) {
    const share = (index + 1) / (CONFETTI_COLOURS.length + 1);
    context.particles.emit(
      CONFETTI,
      camera.worldX(scene.width * share),
      camera.worldY(scene.height * 0.6),
      30,
      colour,
    );
  }
}

export function react(context: MinefieldViewContext, event: GameEvent): void {
  const { scene, hints } = context;
  const { cell } = event;
  context.isDealRefused = event.kind === 'dealRefused';
  switch (event.kind as MinefieldEvent) {
    case 'dug':
    case 'chorded':
      reactToOpening(context, event);
      break;
    case 'flagged':
      context.changesAtMs[cell] = context.timeMs;
      hints.onFlagPlaced(cell);
      scene.play(SOUNDS.flag);
      break;
    case 'unflagged':
      scene.play(SOUNDS.unflag);
      break;
    case 'chordRefused':
    case 'dealRefused':
      scene.play(SOUNDS.chordRefused);
      break;
    case 'mineHit':
      burst(context, TURF, cell, 14);
      burst(context, BLAST, cell, 1);
      scene.play(SOUNDS.mine);
      break;
    case 'undone':
      hints.onNumbersChanged();
      scene.play(SOUNDS.undo);
      break;
    case 'won':
    case 'lost':
      reactToEnd(context);
  }
}

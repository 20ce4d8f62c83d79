// What a mood adds to the cave: things that drift through the air, a sound now and then, and a tremor's mark.

import { hashPlace } from '../../../../core/hash.ts';
import { wrap } from '../../../../core/numbers.ts';
import { cellAt, NO_CELL, shifted } from '../../../../grid/grid.ts';
import { defineAnimation } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Depth, type LightStyle, type Pane } from '../../../../scene/scene.ts';
import { Fog, pixelX, pixelY, TILE_PIXELS } from '../../../../scene/tile-layer.ts';
import type { DescentViewContext } from '../view-context.ts';
import { markDanger } from './bombs.ts';
import { WALL_RISE } from './terrain.ts';

/** The pattern repeats at the size of the usual view. */
const PATTERN = { width: 480, height: 272 };
const AMBIENCE = { ticks: 660, volume: 0.45 };
const MARKED_MINE = defineAnimation('effects/weather', 'marked-mine');
const TREMOR_LIGHT: LightStyle = { colour: Colour.orange, radius: 40, strength: 0.8 };

/** Each particle's place follows from its number and the time, so weather keeps no state. It shows only where he sees. */
export function drawWeather(context: DescentViewContext): void {
  const { scene } = context;
  if (!context.mood?.weather || scene.textScreen || scene.preferences.reducesMotion) return;
  if (scene.panes.length === 0) drawWeatherIn(context, scene);
  for (let index = 0; index < scene.panes.length; index++) drawWeatherIn(context, scene.panes[index]);
}

function drawWeatherIn({ world, scene, tiles, mood, timeMs }: DescentViewContext, pane: Pane): void {
  if (!mood?.weather) return;
  const { animation, count, speedX, speedY, sway, bloom } = mood.weather;
  const left = Math.floor(pane.cameraX);
  const top = Math.floor(pane.cameraY);
  for (let particle = 0; particle < count; particle++) {
    const phaseMs = timeMs + (hashPlace(particle, 3) % 9000);
    // Some are nearer the eye than others, and so quicker.
    const seconds = (timeMs * (70 + (hashPlace(particle, 4) % 60))) / 100_000;
    const driftX = Math.round(speedX * seconds + sway * Math.sin(phaseMs * 0.0013));
    const driftY = Math.round(speedY * seconds + sway * Math.sin(phaseMs * 0.0009) * 0.5);
    const firstX = wrap((hashPlace(particle, 1) % PATTERN.width) + driftX - left, PATTERN.width);
    const firstY = wrap((hashPlace(particle, 2) % PATTERN.height) + driftY - top, PATTERN.height);
    for (let y = top + firstY; y < top + pane.height; y += PATTERN.height) {
      for (let x = left + firstX; x < left + pane.width; x += PATTERN.width) {
        const cell = cellAt(world, Math.floor(x / TILE_PIXELS), Math.floor(y / TILE_PIXELS));
        if (cell !== NO_CELL && tiles.fog[cell] > Fog.remembered)
          scene.sprites.add(animation, x, y, Depth.air, phaseMs).glow(0.8, bloom);
      }
    }
  }
}

/** Call once a tick. */
export function playAmbience({ world, scene, mood, particles }: DescentViewContext): void {
  const { floorTicks } = world.state;
  if (!mood?.ambience || floorTicks === 0 || floorTicks % AMBIENCE.ticks !== 0) return;
  scene.play(mood.ambience, 0.9 + 0.2 * particles.roll(), AMBIENCE.volume, 1.4 * particles.roll() - 0.7);
}

/** The mine that a tremor has marked, and the square that it will burn: more boldly as its time runs out. */
export function drawTremor(context: DescentViewContext): void {
  const { world, scene, timeMs } = context;
  const { tremorCell, tremorTicks } = world.state;
  if (!tremorCell) return;
  const urgency = Math.max(0, 1 - tremorTicks / world.rules.tremorWarningTicks);
  for (let part = 0; part < 9; part++) {
    const cell = shifted(world, tremorCell, (part % 3) - 1, Math.floor(part / 3) - 1);
    if (cell === NO_CELL) continue;
    markDanger(context, cell);
    if (!scene.textScreen) markDanger(context, cell, urgency);
  }
  const x = pixelX(world, tremorCell);
  const y = pixelY(world, tremorCell) - WALL_RISE;
  scene.sprites.add(MARKED_MINE, x, y, Depth.shadows, timeMs).glow(1, 0.3);
  scene.light(TREMOR_LIGHT, x, y);
}

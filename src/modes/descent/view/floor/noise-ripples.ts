import { DijkstraMap } from '../../../../grid/paths/dijkstra-map.ts';
import { defineAnimation } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Depth, type Scene } from '../../../../scene/scene.ts';
import { pixelX, pixelY, TILE_PIXELS } from '../../../../scene/tile-layer.ts';
import { spreadNoise } from '../../sim/mechanics/noise.ts';
import type { DescentWorld } from '../../sim/world.ts';

const DOT = defineAnimation('ui/pixel', 'fill');
const CELLS_PER_SECOND = 18;
const MAX_RIPPLES = 3;
/** A chain's blasts come faster than the eye could tell their ripples apart. */
const MIN_GAP_MS = 200;
const DOTS = { across: 5, pitch: 3 };

interface Ripple {
  readonly distances: DijkstraMap;
  source: number;
  reach: number;
  atMs: number;
}

/** Draws each noise as a wave that bends round corners and fades in dirt, exactly as far as monsters hear it. */
export class NoiseRipples {
  private readonly world: DescentWorld;
  /** A fixed pool, oldest first. */
  private readonly ripples: Ripple[];

  constructor(world: DescentWorld) {
    this.world = world;
    this.ripples = Array.from({ length: MAX_RIPPLES }, () => ({
      distances: new DijkstraMap(world),
      source: 0,
      reach: 0,
      atMs: -Infinity,
    }));
  }

  add(source: number, reach: number, atMs: number): void {
    const { ripples } = this;
    const latest = ripples[MAX_RIPPLES - 1];
    if (atMs - latest.atMs < MIN_GAP_MS && reach <= latest.reach) return;
    const [oldest] = ripples.splice(0, 1);
    spreadNoise(this.world, source, reach, oldest.distances);
    ripples.push(Object.assign(oldest, { source, reach, atMs }));
  }

  draw(scene: Scene): void {
    for (let index = 0; index < MAX_RIPPLES; index++) {
      const ripple = this.ripples[index];
      const front = ((scene.timeMs - ripple.atMs) * CELLS_PER_SECOND) / 1000;
      if (front < ripple.reach + 0.5) this.drawFront(scene, ripple, front);
    }
  }

  private drawFront(scene: Scene, { distances, source, reach }: Ripple, front: number): void {
    const { world } = this;
    const opacity = 0.65 - (0.45 * front) / reach;
    for (let index = 1; index < distances.reachedCount; index++) {
      const cell = distances.reached[index];
      const lead = front - distances.costs[cell];
      if (Math.abs(lead) > 0.5 || !world.tiles.open[world.cells.tile[cell]]) continue;
      const angle = Math.atan2(
        pixelY(world, cell) - pixelY(world, source),
        pixelX(world, cell) - pixelX(world, source),
      );
      for (let dot = 0; dot < DOTS.across; dot++) {
        const aside = (dot - (DOTS.across >> 1)) * DOTS.pitch;
        // The row of dots is curved, like an arc of a ring.
        const ahead = lead * TILE_PIXELS - (aside * aside) / 24;
        const x = pixelX(world, cell) + Math.cos(angle) * ahead - Math.sin(angle) * aside;
        const y = pixelY(world, cell) + Math.sin(angle) * ahead + Math.cos(angle) * aside;
        scene.sprites
          .add(DOT, Math.round(x), Math.round(y), Depth.shadows)
          .fill(1, 1)
          .tint(Colour.white, opacity)
          .glow(1);
      }
    }
  }
}

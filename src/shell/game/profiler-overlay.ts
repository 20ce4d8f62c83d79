import type { DistanceMap } from '../../grid/distance-map.ts';
import { directionOf, NO_CELL, type Size, xOf, yOf } from '../../grid/grid.ts';
import { defineAnimation } from '../../scene/animation-ref.ts';
import { Colour } from '../../scene/palette.ts';
import { Depth, type Scene } from '../../scene/scene.ts';
import { Fog, pixelX, pixelY } from '../../scene/tile-layer.ts';
import type { Driver } from '../driver.ts';
import type { Screen } from '../screen.ts';
import { Profiler } from './profiler.ts';
import { drawProfilerTable } from './profiler-table.ts';
import type { Session } from './session.ts';
import type { GameState } from './state.ts';

const GLYPHS = defineAnimation('ui/font-small', 'glyphs');
/** The font's arrows follow its 64 characters, in the order of the directions. */
const FIRST_ARROW = 64;
/** The arrows change colour every few steps from the target, like the contours of a map. */
const CONTOURS = { steps: 4, colours: [Colour.yellow, Colour.green, Colour.ice, Colour.pink] };

/** What a platform shows for F3 in place of the plain table. In a page, that is the inspector. */
export interface ProfilerPanel {
  /** Called in each frame once the game is in the scene. `nextKey` says what F3 does next. */
  show(profiler: Profiler, session: Session, scene: Scene, nextKey: string): void;
  /** For as long as a replay is in front of the game. */
  hide(): void;
  close(): void;
}

/** Runs what F3 turns on: it times the open game, and shows the figures and the monsters' flow field. */
export class ProfilerOverlay {
  /** Fetches the platform's panel. If that gives none, the table is drawn, and the next F3 tries again. */
  loadPanel: (() => Promise<ProfilerPanel | undefined>) | undefined;
  private panel: ProfilerPanel | undefined;
  private isLoading = false;
  /** Present while the overlay is on. */
  private timed: { readonly profiler: Profiler; readonly session: Session } | undefined;
  private showsField = false;
  private readonly driver: Pick<Driver, 'now' | 'drawCalls' | 'gpuMs'>;
  private readonly scene: Scene;

  constructor(driver: ProfilerOverlay['driver'], scene: Scene) {
    this.driver = driver;
    this.scene = scene;
  }

  /** A new game starts its figures afresh. */
  beginFrame(wanted: GameState['profiler'], open: Session | undefined): void {
    const session = wanted === 'off' ? undefined : open;
    this.showsField = wanted === 'flow';
    if (session !== this.timed?.session) {
      if (this.timed) this.timed.session.world.stopwatch = undefined;
      else this.fetchPanel();
      this.timed = session && { session, profiler: this.createProfiler() };
      if (session) session.world.stopwatch = this.timed?.profiler;
      else this.panel?.close();
    }
    this.timed?.profiler.beginFrame();
  }

  private createProfiler(): Profiler {
    return new Profiler(() => this.driver.now());
  }

  /** `shown` is the session in the scene, and `screen` what will be drawn over it. */
  draw(shown: Session | undefined, screen: Screen): void {
    const { timed, scene, panel } = this;
    if (!timed) return;
    const { profiler, session } = timed;
    if (session !== shown) {
      panel?.hide();
      return;
    }
    const field = this.showsField ? session.view.flowField?.() : undefined;
    if (field) drawFlowField(scene, session.world, field);
    const nextKey = session.view.flowField && !field ? 'F3: flow field' : 'F3: close';
    if (panel) panel.show(profiler, session, scene, nextKey);
    else if (!this.isLoading) drawProfilerTable(scene, screen, profiler, session.world, nextKey);
  }

  endFrame(): void {
    this.timed?.profiler.endFrame(this.timed.session.world.state.tick, this.driver);
  }

  private async fetchPanel(): Promise<void> {
    if (this.panel || this.isLoading || !this.loadPanel) return;
    this.isLoading = true;
    this.panel = await this.loadPanel();
    this.isLoading = false;
  }
}

/** An arrow on each cell that the field reaches, pointing the way that a chaser would go. */
function drawFlowField(scene: Scene, size: Size, field: DistanceMap): void {
  for (let index = 0; index < field.reachedCount; index++) {
    const cell = field.reached[index];
    const next = scene.isNearView(pixelX(size, cell), pixelY(size, cell), 0) ? field.nextFrom(cell) : NO_CELL;
    // Arrows in the dark would map a cave that the player has not seen.
    if (next === NO_CELL || scene.tiles?.fog[cell] === Fog.unknown) continue;
    const direction = directionOf(xOf(size, next) - xOf(size, cell), yOf(size, next) - yOf(size, cell));
    const colour = CONTOURS.colours[Math.floor(field.steps[cell] / CONTOURS.steps) % CONTOURS.colours.length];
    scene.sprites
      .add(GLYPHS, pixelX(size, cell), pixelY(size, cell), Depth.shadows)
      .frame(FIRST_ARROW + direction)
      .tint(colour)
      .glow(1);
  }
}

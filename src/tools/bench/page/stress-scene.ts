import { hashPlace } from '../../../core/hash.ts';
import { clamp } from '../../../core/numbers.ts';
import type { Display } from '../../../drivers/browser/graphics/display.ts';
import { TextRenderer } from '../../../drivers/browser/graphics/text-renderer.ts';
import { Game } from '../../../engine/game.ts';
import { LONGEST_FRAME_MS } from '../../../engine/tick-clock.ts';
import { descentDefinition } from '../../../modes/descent/definition.ts';
import { GEMS } from '../../../modes/descent/view/animations.ts';
import { Depth, Scene } from '../../../scene/scene.ts';
import { HeldControls } from '../../../shell/devices/held-controls.ts';
import { LocalSession } from '../../../shell/game/local-session.ts';
import { Profiler } from '../../../shell/game/profiler.ts';
import { drawFigures } from '../../../shell/game/profiler-overlay.ts';
import { CROWD_RULES, Crowd } from '../crowd.ts';

export interface StressLoad {
  monsters: number;
  bombs: number;
  sprites: number;
}

const MAP_SIZE = 256;
/** The miner stays invulnerable after his first hit, or the screen would never stop flashing. */
const RULES = { ...CROWD_RULES, safeTicks: 0xffff };
const SETUP = { mode: 'descent', rules: 'expedition', difficulty: 'normal', seed: 'crowd' } as const;
const MAX_PIXELS_PER_SECOND = 64;

/** A crowd, played and drawn by the game's own session, view and renderer, under the F3 figures. */
export class StressScene {
  private readonly display: Display;
  private readonly scene = new Scene();
  private readonly load: StressLoad;
  private profiler = new Profiler(() => performance.now());
  private session: LocalSession;
  private lastFrameMs: number | undefined;

  /** `load.sprites` is read every frame. After changing the other counts, call `restart`. */
  constructor(display: Display, load: StressLoad) {
    this.display = display;
    this.load = load;
    this.session = this.createSession();
  }

  restart(): void {
    this.profiler = new Profiler(() => performance.now());
    this.session = this.createSession();
    this.lastFrameMs = undefined;
  }

  frame(nowMs: number): void {
    const { scene, session, display, profiler } = this;
    const startedMs = performance.now();
    const intervalMs = nowMs - (this.lastFrameMs ?? nowMs);
    const elapsedMs = clamp(intervalMs, 0, LONGEST_FRAME_MS);
    this.lastFrameMs = nowMs;
    const frame = { intervalMs, elapsedMs, isRunning: true, speed: 1, shakes: false };
    session.advance(frame);

    const { width, height } = display.fitWindow();
    scene.clear();
    scene.sounds.clear();
    Object.assign(scene, { width, height });
    session.draw(frame);
    this.addSprites(Math.floor(nowMs));
    drawFigures(scene, profiler, session.game.world, display.drawCalls, '');
    new TextRenderer(display.atlas).writeTexts(scene);
    display.draw(scene);
    profiler.noteFrame(intervalMs, performance.now() - startedMs, session.game.world.state.tick);
  }

  private createSession(): LocalSession {
    const crowd = new Crowd(MAP_SIZE, this.load.monsters, this.load.bombs, RULES);
    const mode: typeof descentDefinition.mode = {
      ...descentDefinition.mode,
      generate: () => crowd.world,
      step(...args) {
        crowd.refill();
        descentDefinition.mode.step(...args);
      },
    };
    const session = new LocalSession(
      { ...descentDefinition, bots: { names: ['patrol'], create: () => () => crowd.patrol() } },
      new Game(mode, SETUP, undefined, undefined, { isReplayable: false }),
      { seats: [], earnsNothing: true },
      { controls: new HeldControls(), scene: this.scene, profileFlags: { has: () => true, set() {} } },
    );
    session.world.stopwatch = this.profiler;
    return session;
  }

  /** Gems that drift across the view, each on a course of its own. */
  private addSprites(timeMs: number): void {
    const { sprites, cameraX, cameraY, width, height } = this.scene;
    for (let index = 0; index < this.load.sprites; index++) {
      const course = hashPlace(index, 0);
      const x = ((course & 0xfff) + ((course % MAX_PIXELS_PER_SECOND) * timeMs) / 1000) % width;
      const y = ((course >> 12) + (((course >> 6) % MAX_PIXELS_PER_SECOND) * timeMs) / 1000) % height;
      sprites
        .add(GEMS[index % GEMS.length].loose, cameraX + x, cameraY + y, Depth.air, timeMs + index)
        .glow(1);
    }
  }
}

import { hashPlace } from '../../../core/hash.ts';
import { clamp } from '../../../core/numbers.ts';
import type { Display } from '../../../drivers/browser/graphics/display.ts';
import { TextRenderer } from '../../../drivers/browser/graphics/text-renderer.ts';
import { Events } from '../../../engine/events.ts';
import { Game } from '../../../engine/game.ts';
import { LONGEST_FRAME_MS } from '../../../engine/tick-clock.ts';
import { descentDefinition } from '../../../modes/descent/definition.ts';
import { OWN_TABLES } from '../../../modes/descent/sim/tables/own.ts';
import { Tile } from '../../../modes/descent/sim/tables/tiles.ts';
import { looksOf } from '../../../modes/descent/view/looks/looks.ts';
import { Depth, Scene } from '../../../scene/scene.ts';
import { HeldControls } from '../../../shell/devices/held-controls.ts';
import { LocalSession } from '../../../shell/game/local-session.ts';
import { Profiler } from '../../../shell/game/profiler.ts';
import { CROWD_RULES, Crowd } from '../crowd.ts';

export interface StressLoad {
  monsters: number;
  bombs: number;
  sprites: number;
}

const GEMS = looksOf(OWN_TABLES).tiles[Tile.gem].animations;
const MAP_SIZE = 256;
/** Any more are shared among further halls, which are stepped but not seen. A larger map would not fit a texture. */
const MOST_MONSTERS_A_HALL = 30_000;
/** The miner stays invulnerable after his first hit, or the screen would never stop flashing. */
const RULES = { ...CROWD_RULES, safeTicks: 0xffff };
const SETUP = { mode: 'descent', rules: 'expedition', difficulty: 'normal', seed: 'crowd' } as const;
const MAX_PIXELS_PER_SECOND = 64;

/** A crowd, played and drawn by the game's own session, view and renderer, and timed as F3 times a game. */
export class StressScene {
  readonly display: Display;
  readonly scene = new Scene();
  profiler = new Profiler(() => performance.now());
  session: LocalSession;
  private readonly load: StressLoad;
  private lastFrameMs: number | undefined;
  private textRenderer: TextRenderer | undefined;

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
    profiler.beginFrame();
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
    if (this.textRenderer?.atlas !== display.atlas) this.textRenderer = new TextRenderer(display.atlas);
    this.textRenderer.writeTexts(scene);
    display.draw(scene);
    profiler.endFrame(session.world.state.tick, {
      drawCalls: display.drawCalls,
      gpuMs: display.gpuTimer.read(),
    });
  }

  private createSession(): LocalSession {
    const { monsters, bombs } = this.load;
    const halls = Math.max(1, Math.ceil(monsters / MOST_MONSTERS_A_HALL));
    const [crowd, ...unseen] = Array.from(
      { length: halls },
      (_, hall) => new Crowd(MAP_SIZE, Math.floor((monsters + hall) / halls), bombs, RULES),
    );
    const unseenEvents = new Events();
    const mode: typeof descentDefinition.mode = {
      ...descentDefinition.mode,
      generate: () => crowd.world,
      step(world, inputs, events) {
        crowd.refill();
        descentDefinition.mode.step(world, inputs, events);
        for (const other of unseen) {
          other.refill();
          unseenEvents.clear();
          descentDefinition.mode.step(other.world, inputs, unseenEvents);
        }
      },
    };
    const session = new LocalSession(
      { ...descentDefinition, bots: { names: ['patrol'], create: () => () => crowd.patrol() } },
      new Game(mode, SETUP, undefined, undefined, { isReplayable: false }),
      { seats: [], earnsNothing: true },
      { controls: new HeldControls(), scene: this.scene, profileFlags: { has: () => true, set() {} } },
    );
    for (const { world } of [crowd, ...unseen]) world.stopwatch = this.profiler;
    return session;
  }

  /** Gems that drift across the view, each on a course of its own. */
  private addSprites(timeMs: number): void {
    const { sprites, cameraX, cameraY, width, height } = this.scene;
    for (let index = 0; index < this.load.sprites; index++) {
      const course = hashPlace(index, 0);
      const x = ((course & 0xfff) + ((course % MAX_PIXELS_PER_SECOND) * timeMs) / 1000) % width;
      const y = ((course >> 12) + (((course >> 6) % MAX_PIXELS_PER_SECOND) * timeMs) / 1000) % height;
      sprites.add(GEMS[index % GEMS.length], cameraX + x, cameraY + y, Depth.air, timeMs + index).glow(1);
    }
  }
}

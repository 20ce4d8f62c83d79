// Arena's view. In each frame it reads the world, and fills the scene with the board, the fighters and the HUD, or
// with the podium once the match is over. Events become sounds and particles (reactions.ts), and a seat's controls
// become its input word (input.ts). It never writes the world.

import { CellSteps } from '../../../scene/cell-steps.ts';
import { hissFuses } from '../../../scene/effects/bombs.ts';
import { drawFlames } from '../../../scene/effects/flames.ts';
import { Colour } from '../../../scene/palette.ts';
import type { Scene } from '../../../scene/scene.ts';
import { TILE_PIXELS } from '../../../scene/tile-layer.ts';
import type { Frame, MatchRoster, ProfileFlags, View } from '../../../scene/view.ts';
import { beginFrame } from '../../../scene/view-context.ts';
import { Phase } from '../sim/components.ts';
import { allFighters, fighterOf, isSittingOut } from '../sim/fighters.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { drawBackdrop, drawBoard, drawFrame } from './board.ts';
import { resultText } from './characters.ts';
import { drawBombs, drawFighters } from './fighters.ts';
import { drawAnnouncement, drawScoreboard, drawTopBar } from './hud.ts';
import { inputFrom } from './input.ts';
import { fitLayout } from './layout.ts';
import { drawPodium } from './podium.ts';
import { layOutPodium, type PodiumLayout } from './podium-layout.ts';
import { react } from './reactions.ts';
import { statusText } from './results.ts';
import { drawRim } from './rim.ts';
import { drawSeatPanels } from './seat-panels.ts';
import { drawTextHud, drawTextPodium } from './text-screen.ts';
import { createArenaViewContext } from './view-context.ts';

const PODIUM_DELAY_MS = 1400;
const PODIUM_HOLD_MS = 2200;
/** Once every person only watches, the bots finish the round at this pace, after a moment to see what happened. */
const FAST_FORWARD = { pace: 3, delayMs: 1500 };

export function createArenaView(
  world: ArenaWorld,
  scene: Scene,
  isHuman: readonly boolean[],
  _profile: ProfileFlags,
  roster?: MatchRoster,
): View {
  const context = createArenaViewContext(world, scene, isHuman, roster);
  const { rules, state } = world;
  let layout = fitLayout(scene, rules.seats);
  const width = world.width * TILE_PIXELS;
  const height = world.height * TILE_PIXELS;
  const humans = [...isHuman.keys()].filter((seat) => isHuman[seat]);
  const steps = isHuman.map((_, seat) => new CellSteps(world, fighterOf(world, seat), rules.ticksPerSecond));
  let podium: PodiumLayout | undefined;

  const isLongOut = (seat: number): boolean =>
    isSittingOut(world, seat) && context.timeMs - context.hitAtMs[seat] > FAST_FORWARD.delayMs;
  const isFastForward = (): boolean =>
    roster?.isFastForward ?? (humans.length > 0 && humans.every(isLongOut));

  function draw(frame: Frame): void {
    const animatedMs = beginFrame(context, frame);
    scene.ambient = Colour.none;
    const podiumMs = context.timeMs - context.roundEndedAtMs - PODIUM_DELAY_MS;
    if (state.phase === Phase.over && podiumMs > 0) {
      drawEnding(podiumMs);
      return;
    }
    layout = fitLayout(scene, rules.seats, layout);
    context.camera.follow(0, 0, frame.elapsedMs);
    const boardTop = scene.textScreen ? (scene.height - height) >> 1 : layout.boardTop;
    // At a faster pace, the jolts would come often enough to flicker.
    const shakes = frame.shakes && !isFastForward();
    context.camera.fix(scene, -((scene.width - width) >> 1), -boardTop, shakes);
    drawBackdrop(context, true);
    drawMatch(frame);
    context.particles.draw(scene, animatedMs);
  }

  function drawEnding(podiumMs: number): void {
    context.camera.fix(scene, 0, 0, false);
    drawBackdrop(context, false);
    if (scene.textScreen) {
      drawTextPodium(context);
      return;
    }
    if (podium?.fittedTo.width !== scene.width || podium.fittedTo.height !== scene.height)
      podium = layOutPodium(world, scene);
    drawPodium(context, podium, podiumMs);
  }

  function drawMatch({ lateTicks }: Frame): void {
    drawFrame(context);
    drawBoard(context);
    drawBombs(context);
    drawFighters(context);
    drawRim(context);
    drawFlames(scene, world, lateTicks);
    if (scene.textScreen) {
      drawTextHud(context, isFastForward());
      return;
    }

    drawSeatPanels(context, layout);
    drawTopBar(context, layout.barTop, isFastForward());
    drawAnnouncement(context, layout.boardTop + height / 2);
    drawScoreboard(context, layout.boardTop + height / 2);
  }

  return {
    input: (controls, seat) => inputFrom(world, steps[seat].follow(controls, scene.textScreen), seat),
    beforeTick() {
      if (state.phase === Phase.fight) hissFuses(context);
      context.tweens.remember();
    },
    react: (event) => react(context, event),
    draw,
    status: () => statusText(context),
    summary: () => ({
      headline: resultText(context),
      reason: '',
      figures: [],
      isDrawnByView: true,
      holdMs: PODIUM_DELAY_MS + PODIUM_HOLD_MS,
    }),
    pacing: { speed: () => (isFastForward() ? FAST_FORWARD.pace : 1) },
    history: {
      smoothRollback: (rollBack) => context.tweens.glideOver(rollBack, Math.max(...allFighters(world)) + 1),
    },
  };
}

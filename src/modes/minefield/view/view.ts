import { NO_INPUT } from '../../../engine/mode.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import { mayShake } from '../../../scene/camera.ts';
import type { PointerMessage } from '../../../scene/pointer.ts';
import { isNarrow } from '../../../scene/preferences.ts';
import type { Scene } from '../../../scene/scene.ts';
import type { Frame, ProfileFlags, View, ViewRequest } from '../../../scene/view.ts';
import { isOver, type MinefieldWorld, Phase } from '../sim/world.ts';
import { drawBareBlock, drawCell, forEachInView } from './board.ts';
import { Hud } from './hud.ts';
import { Keys } from './keys.ts';
import { drawCursor, drawHint, drawOdds } from './marks.ts';
import { drawMiner, isOnBoard } from './miner.ts';
import { Mouse } from './mouse.ts';
import { isAllowed } from './moves.ts';
import { react } from './reactions.ts';
import { drawSky } from './sky.ts';
import { Touch } from './touch.ts';
import { createMinefieldViewContext, prefersFlat } from './view-context.ts';
import { describeStatus, summarise } from './words.ts';

const SHAKE = { pixels: 4, ms: 350 };

export function createMinefieldView(
  world: MinefieldWorld,
  scene: Scene,
  isHuman: readonly boolean[],
  profile: ProfileFlags,
): View {
  const context = createMinefieldViewContext(world, scene, profile, !isHuman[0]);
  const [hud, keys, mouse, touch] = [
    new Hud(context),
    new Keys(context),
    new Mouse(context),
    new Touch(context),
  ];
  let exactMs = 0;
  let usesKeys = false;
  let wasNarrow = isNarrow(scene);
  let shownHint: unknown;
  let shownMove = NO_CELL;

  /** Pans to whatever the player is meant to look at: a new hint, the marked start, the bot's last move. */
  function leadTheEye(): void {
    const hint = context.adviser.hint?.answer;
    const hinted = hint?.kind === 'forced' ? hint.cell : hint?.kind === 'none' ? hint.safest : NO_CELL;
    if (hint !== shownHint && hinted !== NO_CELL) context.lens.bringIntoView(hinted);
    if (context.isWatched && context.lastCell !== shownMove) context.lens.bringIntoView(context.lastCell);
    shownHint = hint;
    shownMove = context.lastCell;
  }

  /** A phone has been turned, and each way up has its own view. */
  function followTurn(): void {
    wasNarrow = isNarrow(scene);
    if (context.lens.set.isFlat !== prefersFlat(context)) context.lens.switchView();
    context.lens.aim();
  }

  function draw({ elapsedMs, clockMs, shakes, isPaused }: Frame): void {
    exactMs += elapsedMs;
    context.timeMs = Math.floor(exactMs);
    // The sky drifts by the scene's clock.
    scene.timeMs = scene.preferences.reducesMotion ? 0 : context.timeMs;
    context.playedMs = clockMs;
    touch.wait();
    context.adviser.work();
    leadTheEye();
    context.lens.aim();
    if (isNarrow(scene) !== wasNarrow) followTurn();
    mouse.followLens();
    const shake = 1 - (context.timeMs - context.endedAtMs) / SHAKE.ms;
    if (shakes && mayShake(scene) && shake > 0 && world.state.phase === Phase.lost)
      scene.cameraX += SHAKE.pixels * shake * Math.sin(context.timeMs * 0.09);

    const standsOnBoard = !isPaused && isOnBoard(context);
    drawSky(scene, context.lens, !standsOnBoard);
    forEachInView(context, isPaused ? drawBareBlock : drawCell);
    drawMiner(context, standsOnBoard);
    hud.draw(isPaused);
    if (isPaused) return;
    if (!isOver(world)) drawCursor(context);
    drawOdds(context);
    drawHint(context);
    context.particles.draw(scene, elapsedMs);
  }

  function handlePointer(pointing: PointerMessage): ViewRequest {
    if (pointing.kind === 'pointer') {
      usesKeys = false;
      return (pointing.isTouch ? touch : mouse).move(pointing);
    }
    if (pointing.kind === 'wheel') mouse.turn(pointing);
    else {
      mouse.letGo();
      touch.letGo();
      if (!usesKeys) context.cursor = NO_CELL;
    }
    return undefined;
  }

  if (world.state.startCell !== NO_CELL) context.lens.bringIntoView(world.state.startCell);
  return {
    input(controls) {
      keys.repeat(controls);
      return context.orders.shift() ?? NO_INPUT;
    },
    beforeTick() {},
    react: (event) => react(context, event),
    draw,
    status: () => describeStatus(context, usesKeys),
    summary: (clockMs) => summarise(context, clockMs),
    ui: {
      handleIntent(intent) {
        usesKeys = true;
        return isAllowed(context, intent) ? keys.handleIntent(intent) : undefined;
      },
      assistFor: (intent) => keys.assistFor(intent),
      handlePointer,
      widgets: () => hud.widgets(),
    },
    pacing: { isClockStopped: () => world.state.phase === Phase.ready },
  };
}

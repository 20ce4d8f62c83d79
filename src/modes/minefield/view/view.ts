// Minefield's view. It draws the board as an isometric island or a flat grid, and turns clicks, taps and keys into
// input words. It never writes the world, and reads the mines only once the game is over.
//
// input/ queues the inputs, reactions.ts starts the animations and sounds for each move's events, and each frame draws
// board/ and the HUD. Hints and probabilities are computed a slice at a time, in hints.ts.

import { NO_INPUT } from '../../../engine/mode.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import type { PointerMessage } from '../../../scene/pointer.ts';
import type { Scene } from '../../../scene/scene.ts';
import { stillLoops } from '../../../scene/still-loops.ts';
import type { Frame, ProfileFlags, View, ViewRequest } from '../../../scene/view.ts';
import { Phase } from '../sim/components.ts';
import { isOver, type MinefieldWorld } from '../sim/world.ts';
import { drawBareBlock, drawCell, forEachInView } from './board/board.ts';
import { drawEdgeArrows } from './board/edge-arrows.ts';
import { drawMiner, isOnBoard } from './board/miner.ts';
import { drawCursor, drawHint, drawOdds } from './board/overlays.ts';
import { drawSky } from './board/sky.ts';
import { describeStatus, summarise } from './captions.ts';
import { Hud } from './hud.ts';
import { cellUnder, isAllowed } from './input/actions.ts';
import { KeyInput } from './input/keys.ts';
import { MouseInput } from './input/mouse.ts';
import { TouchInput } from './input/touch.ts';
import { react } from './reactions.ts';
import { createMinefieldViewContext } from './view-context.ts';

export function createMinefieldView(
  world: MinefieldWorld,
  scene: Scene,
  isHuman: readonly boolean[],
  profile: ProfileFlags,
): View {
  const context = createMinefieldViewContext(world, scene, profile, !isHuman[0]);
  const hud = new Hud(context);
  const [keys, mouse, touch] = [new KeyInput(context), new MouseInput(context), new TouchInput(context, hud)];
  let exactMs = 0;
  let usesKeys = false;
  let shownHint: unknown;
  let shownMove = NO_CELL;

  /** Pans to whatever the player is meant to look at: a new hint, the mine that was hit, the bot's last move. */
  function panToFocus(): void {
    const { hints, camera } = context;
    const hint = hints.loss?.answer ?? hints.hint?.answer;
    if (hint && hint !== shownHint) {
      for (const cell of hints.mentionedCells()) {
        camera.bringIntoView(cell);
        if (hints.loss) camera.liftAboveButtons(cell);
      }
    }
    if (context.isWatched && context.lastCell !== shownMove) context.camera.bringIntoView(context.lastCell);
    shownHint = hint;
    shownMove = context.lastCell;
  }

  function draw({ elapsedMs, clockMs, shakes, isPaused }: Frame): void {
    exactMs += elapsedMs;
    context.timeMs = Math.floor(exactMs);
    // The sky drifts by the scene's clock.
    scene.timeMs = scene.preferences.reducesMotion ? 0 : context.timeMs;
    context.playedMs = clockMs;
    touch.checkLongPress();
    context.hints.update();
    panToFocus();
    context.camera.aim();
    mouse.followCamera();
    context.shake.fade(elapsedMs);
    if (shakes) context.shake.moveCamera(scene);

    const standsOnBoard = !isPaused && isOnBoard(context);
    drawSky(scene, context.camera, !standsOnBoard);
    forEachInView(context, isPaused ? drawBareBlock : drawCell);
    drawMiner(context, standsOnBoard);
    hud.draw(isPaused);
    if (!isPaused) drawOverBoard(elapsedMs);
    stillLoops(scene);
  }

  function drawOverBoard(elapsedMs: number): void {
    if (!isOver(world)) drawCursor(context);
    drawOdds(context);
    drawHint(context);
    drawEdgeArrows(scene, context.camera);
    context.particles.draw(scene, elapsedMs);
  }

  function handlePointer(message: PointerMessage): ViewRequest {
    if (message.kind === 'pointer') {
      usesKeys = false;
      return (message.isTouch ? touch : mouse).move(message);
    }
    if (message.kind === 'wheel') mouse.scroll(message);
    else {
      mouse.cancel();
      touch.cancel();
      if (!usesKeys) context.cursor = NO_CELL;
    }
    return undefined;
  }

  if (world.state.startCell !== NO_CELL) context.camera.bringIntoView(world.state.startCell);
  return {
    input(controls) {
      keys.repeat(controls);
      return context.inputs.shift() ?? NO_INPUT;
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
      closeOverlay: () => context.hints.dismissHint(),
      assistFor: (intent) => keys.assistFor(intent),
      handlePointer,
      widgets: () => hud.widgets(),
    },
    cellLocator: {
      cellAt: (x, y) => cellUnder(context, x, y),
      viewX: (cell) => context.camera.viewX(cell),
      viewY: (cell) => context.camera.viewY(cell),
    },
    pacing: { isClockStopped: () => world.state.phase === Phase.ready },
  };
}

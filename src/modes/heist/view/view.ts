// Heist's view. It draws the floor as the player knows it, and turns keys, clicks and taps into input words. It never
// writes the world.
//
// input/ queues the inputs. After each turn, reactions.ts turns the events into sounds, particles and log lines. Each
// frame then draws floor/ and hud/, or text-screen.ts in a terminal. They share one HeistViewContext.

import { counted } from '../../../core/numbers.ts';
import { NO_INPUT } from '../../../engine/mode.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import type { Scene } from '../../../scene/scene.ts';
import type { Frame, ProfileFlags, View } from '../../../scene/view.ts';
import { type HeistWorld, heartsOf, playerCellOf } from '../sim/world.ts';
import { drawActors } from './floor/actors.ts';
import { drawGround } from './floor/ground.ts';
import { drawBlastWarnings, drawCursorAndPath, drawWatched } from './floor/overlays.ts';
import { describeCell } from './hud/describe.ts';
import { createToolbar, drawHud, exposureOf } from './hud/hud.ts';
import { layOut } from './hud/layout.ts';
import { adviceOf, drawAdvice, drawFocus, drawLog } from './hud/panels.ts';
import { drawEnding, drawFloorIntro, drawLastHeart, ENDING_MS } from './hud/transitions.ts';
import { KeyInput } from './input/keys.ts';
import { PlayerController } from './input/player-controller.ts';
import { PointerInput } from './input/pointer.ts';
import { recordEncounters } from './journal.ts';
import { react } from './reactions.ts';
import { summarise } from './summary.ts';
import { drawTextGround, drawTextHud, drawTextLog } from './text-screen.ts';
import { createHeistViewContext, focusOf, type HeistViewContext, isOver } from './view-context.ts';

function describeStatus(context: HeistViewContext): string {
  const { world, turnCache, log } = context;
  const focus = focusOf(context);
  turnCache.update(focus);
  const subject = focus === NO_CELL ? undefined : describeCell(context, focus);
  return [
    `${turnCache.goal}.`,
    `${counted(heartsOf(world), 'heart')}, ${exposureOf(context).word.toLowerCase()}.`,
    log.lines.at(-1)?.text,
    subject && `${subject.title}: ${subject.state.text}.`,
    adviceOf(context, false)?.text,
  ]
    .filter(Boolean)
    .join(' ');
}

export function createHeistView(
  world: HeistWorld,
  scene: Scene,
  isHuman: readonly boolean[],
  profile: ProfileFlags,
): View {
  const context = createHeistViewContext(world, scene, profile, !isHuman[0]);
  const controller = new PlayerController(context);
  const [keys, pointer] = [new KeyInput(context, controller), new PointerInput(context, controller)];
  let exactMs = 0;
  let metAtTick = -1;

  function drawInterface(isPaused: boolean): void {
    const layout = layOut(context);
    const isQuiet = isPaused || isOver(world);
    if (heartsOf(world) === 1 && !isQuiet && !scene.textScreen)
      drawLastHeart(context, layout.top, layout.bottom);
    if (!isPaused) drawFloorIntro(context);
    (scene.textScreen ? drawTextHud : drawHud)(context, layout);
    if (isOver(world)) drawEnding(context);
    if (isQuiet) return;
    if (context.showsLog) {
      (scene.textScreen ? drawTextLog : drawLog)(context, layout);
      return;
    }
    drawCursorAndPath(context, !controller.isTravelling && !context.isWatched);
    const advice = adviceOf(context, !controller.isTravelling && drawFocus(context, layout));
    if (advice && !context.isWatched) drawAdvice(context, layout, advice);
  }

  function draw({ elapsedMs, shakes, isPaused }: Frame): void {
    exactMs += elapsedMs;
    context.timeMs = scene.timeMs = Math.floor(exactMs);
    if (isPaused) controller.cancel();
    if (!context.isWatched && !profile.earnsNothing && metAtTick !== world.state.tick)
      recordEncounters(world, profile);
    metAtTick = world.state.tick;
    context.log.dropAfterRewind();
    context.camera.follow(
      context.examined === NO_CELL ? playerCellOf(world) : context.examined,
      elapsedMs,
      shakes,
    );
    pointer.refreshHover();
    context.turnCache.update(controller.isTravelling ? NO_CELL : focusOf(context));
    (scene.textScreen ? drawTextGround : drawGround)(context);
    if (!isOver(world)) drawWatched(context);
    drawBlastWarnings(context);
    drawActors(context);
    context.particles.draw(scene, elapsedMs);
    drawInterface(isPaused);
  }

  return {
    input(controls) {
      if (isOver(world)) return NO_INPUT;
      keys.repeat(controls);
      return controller.nextInput();
    },
    beforeTick() {
      context.turnAnimation.begin(context.timeMs);
      context.turnCache.invalidate();
      context.camera.release();
    },
    react: (event) => react(context, event),
    draw,
    status: () => describeStatus(context),
    summary: (clockMs, moments) => ({ ...summarise(world, clockMs, moments), holdMs: ENDING_MS }),
    ui: {
      handleIntent: (intent) => void keys.handleIntent(intent),
      handlePointer: (message) => void pointer.handle(message),
      closeOverlay: () => keys.closeOverlay(),
      widgets: createToolbar(context),
    },
    history: { load: (moments) => context.log.loadHistory(moments) },
  };
}

import { counted } from '../../../core/numbers.ts';
import { NO_INPUT } from '../../../engine/mode.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import type { Scene } from '../../../scene/scene.ts';
import type { Frame, ProfileFlags, View } from '../../../scene/view.ts';
import type { HeistWorld } from '../sim/world.ts';
import { heartsOf, playerCellOf } from '../sim/world.ts';
import { drawActors } from './actors.ts';
import { drawEnding, drawLastHeart, drawOpening, ENDING_MS } from './curtain.ts';
import { describeCell } from './describe.ts';
import { drawGround } from './ground.ts';
import { Hand } from './hand.ts';
import { createToolbox, drawHud, exposureOf } from './hud.ts';
import { meet } from './journal.ts';
import { Keys } from './keys.ts';
import { layOut } from './layout.ts';
import { drawBlastWarnings, drawIntentions, drawWatched } from './marks.ts';
import { adviceOf, drawAdvice, drawFocus, drawLog } from './panels.ts';
import { Pilot } from './pilot.ts';
import { react } from './reactions.ts';
import { drawTextGround, drawTextHud, drawTextLog } from './text-screen.ts';
import { createHeistViewContext, focusOf, type HeistViewContext, isOver } from './view-context.ts';
import { summarise } from './words.ts';

function describeStatus(context: HeistViewContext): string {
  const { world, survey, log } = context;
  const focus = focusOf(context);
  survey.update(focus);
  const subject = focus === NO_CELL ? undefined : describeCell(context, focus);
  return [
    `${survey.goal}.`,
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
  const pilot = new Pilot(context);
  const [keys, hand] = [new Keys(context, pilot), new Hand(context, pilot)];
  let exactMs = 0;
  let metAtTick = -1;

  function drawInterface(isPaused: boolean): void {
    const layout = layOut(context);
    const isQuiet = isPaused || isOver(world);
    if (heartsOf(world) === 1 && !isQuiet && !scene.textScreen)
      drawLastHeart(context, layout.top, layout.bottom);
    if (!isPaused) drawOpening(context);
    (scene.textScreen ? drawTextHud : drawHud)(context, layout);
    if (isOver(world)) drawEnding(context);
    if (isQuiet) return;
    if (context.showsLog) {
      (scene.textScreen ? drawTextLog : drawLog)(context, layout);
      return;
    }
    drawIntentions(context, !pilot.isTravelling && !context.isWatched);
    const advice = adviceOf(context, !pilot.isTravelling && drawFocus(context, layout));
    if (advice && !context.isWatched) drawAdvice(context, layout, advice);
  }

  function draw({ elapsedMs, shakes, isPaused }: Frame): void {
    exactMs += elapsedMs;
    context.timeMs = scene.timeMs = Math.floor(exactMs);
    if (isPaused) pilot.cancel();
    if (!context.isWatched && !profile.earnsNothing && metAtTick !== world.state.tick) meet(world, profile);
    metAtTick = world.state.tick;
    context.log.dropTheFuture();
    context.lens.follow(
      context.examined === NO_CELL ? playerCellOf(world) : context.examined,
      elapsedMs,
      shakes,
    );
    hand.followLens();
    context.survey.update(pilot.isTravelling ? NO_CELL : focusOf(context));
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
      return pilot.nextInput();
    },
    beforeTick() {
      context.motion.begin(context.timeMs);
      context.survey.forget();
      context.lens.release();
    },
    react: (event) => react(context, event),
    draw,
    status: () => describeStatus(context),
    summary: (clockMs, moments) => ({ ...summarise(world, clockMs, moments), holdMs: ENDING_MS }),
    ui: {
      handleIntent: (intent) => void keys.handleIntent(intent),
      handlePointer: (pointing) => void hand.point(pointing),
      widgets: createToolbox(context),
    },
    history: { load: (moments) => context.log.loadHistory(moments) },
  };
}

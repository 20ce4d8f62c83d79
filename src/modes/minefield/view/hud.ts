import { NO_CELL } from '../../../grid/grid.ts';
import { defineAnimations } from '../../../scene/animation-ref.ts';
import { drawPanel, PANELS } from '../../../scene/panel.ts';
import { isNarrow } from '../../../scene/preferences.ts';
import type { Note } from '../../../scene/scene.ts';
import {
  formatTime,
  GOLD_HEADING,
  LABEL,
  memoizeLast,
  RED_HEADING,
  WHITE_HEADING,
} from '../../../scene/text/text.ts';
import type { Tool, Widgets } from '../../../scene/view.ts';
import { Phase } from '../sim/components.ts';
import { isOver } from '../sim/world.ts';
import { caption, minesLeft } from './captions.ts';
import { isAllowed } from './input/actions.ts';
import { drawTextHud } from './text-screen.ts';
import type { MinefieldViewContext } from './view-context.ts';

const ICONS = defineAnimations('minefield/icons', [
  'flag',
  'pick',
  'hint',
  'chances',
  'flat',
  'iso',
  'undo',
  'zoom-in',
  'zoom-out',
  'pause',
  'again',
]);

const MARGIN = 4;
const HEIGHT = 19;
const FIGURE_TOP = MARGIN + 5;
const LABEL_TOP = MARGIN + 7;
const DIGIT_PITCH = 7;
/** From a side of the view to the end of the longer row of tools. */
const TOOLS_WIDTH = 110;
/** How far down a two-line caption reaches, plus half a cell. */
const CAPTION_REACH = 34;

/** Whether a caption at the top would hide a cell that it speaks of. */
function isPointedAtTop({ hints, camera, world }: MinefieldViewContext): boolean {
  const isHigh = (cell: number): boolean => cell !== NO_CELL && camera.viewY(cell) < CAPTION_REACH;
  if (world.state.phase === Phase.ready) return isHigh(world.state.startCell);
  const hint = hints.hint?.answer;
  if (hint?.kind === 'forced') return isHigh(hint.cell) || hint.clues.some(isHigh);
  return hint?.kind === 'none' && isHigh(hint.safest);
}

function toolsOf({ flagsFirst, camera, hints, world }: MinefieldViewContext): Tool[] {
  const { isFlat } = camera.set;
  return [
    {
      intent: 'swap',
      side: 'left',
      label: 'Swap dig and flag',
      picture: flagsFirst ? ICONS.flag : ICONS.pick,
      isOn: flagsFirst,
    },
    { intent: 'hint', side: 'left', label: 'Hint', picture: ICONS.hint },
    {
      intent: 'odds',
      side: 'left',
      label: 'Probabilities',
      picture: ICONS.chances,
      isOn: hints.shownOdds !== undefined,
    },
    {
      intent: 'undo',
      side: 'left',
      label: isOver(world) ? 'Undo, for no record' : 'Undo',
      picture: ICONS.undo,
    },
    // Apart from Undo, whose picture it resembles.
    { intent: 'again', side: 'right', label: 'New board', picture: ICONS.again },
    { intent: 'zoomOut', side: 'right', label: 'Zoom out', picture: ICONS['zoom-out'] },
    { intent: 'zoomIn', side: 'right', label: 'Zoom in', picture: ICONS['zoom-in'] },
    {
      intent: 'view',
      side: 'right',
      label: isFlat ? 'Isometric view' : 'Flat view',
      picture: isFlat ? ICONS.iso : ICONS.flat,
    },
    { intent: 'pause', side: 'right', label: isOver(world) ? 'Results' : 'Pause', picture: ICONS.pause },
  ];
}

/** The counter, the timer, the caption between them, and the list of tools. */
export class Hud {
  private readonly context: MinefieldViewContext;
  private readonly counter = memoizeLast(String);
  private readonly timer = memoizeLast(formatTime);
  private note: Note | undefined;
  private toolList: { readonly switches: number; readonly tools: Tool[] } | undefined;

  constructor(context: MinefieldViewContext) {
    this.context = context;
  }

  widgets(): Widgets {
    const { flagsFirst, camera, hints, world } = this.context;
    const switches =
      (flagsFirst ? 1 : 0) |
      (camera.set.isFlat ? 2 : 0) |
      (hints.shownOdds ? 4 : 0) |
      (isOver(world) ? 8 : 0);
    if (this.toolList?.switches !== switches) {
      const tools = toolsOf(this.context).filter(({ intent }) => isAllowed(this.context, intent));
      this.toolList = { switches, tools };
    }
    return this.toolList;
  }

  draw(isPaused: boolean): void {
    if (this.context.scene.textScreen) {
      drawTextHud(this.context, isPaused);
      return;
    }
    const taken = Math.max(this.drawCounter(), this.drawTimer());
    const { scene, camera, isWatched } = this.context;
    const text = isPaused ? '' : caption(this.context);
    if (text === '') return;
    // The caption moves to the bottom if it would hide cells, unless the shell's line about the bot is there.
    const hangsAbove = (camera.fillsTop || isPointedAtTop(this.context)) && !isWatched && !isNarrow(scene);
    const widest = isNarrow(scene)
      ? scene.width
      : scene.width - 2 * (hangsAbove ? TOOLS_WIDTH : taken + MARGIN + 2);
    const y = hangsAbove ? scene.height - 2 : isNarrow(scene) ? MARGIN + HEIGHT + 2 : 2;
    if (this.note?.text !== text || this.note.widest !== widest || this.note.y !== y)
      this.note = { title: '', titleStyle: LABEL, text, x: scene.width / 2, y, hangsAbove, widest };
    scene.notes.push(this.note);
  }

  /** Returns its width. */
  private drawCounter(): number {
    const { scene } = this.context;
    const left = minesLeft(this.context);
    const figure = this.counter(left);
    const figureEnd = MARGIN + 20 + Math.max(2, figure.length) * DIGIT_PITCH;
    drawPanel(scene.overlay, PANELS.plain, MARGIN, MARGIN, figureEnd + 26, HEIGHT);
    scene.overlay.add(ICONS.flag, MARGIN + 11, MARGIN + 9);
    scene.text(figure, left < 0 ? RED_HEADING : WHITE_HEADING, figureEnd, FIGURE_TOP, 'right');
    scene.text('left', LABEL, figureEnd + 5, LABEL_TOP);
    return figureEnd + 26;
  }

  private drawTimer(): number {
    const { scene, world, playedMs } = this.context;
    const figure = this.timer(Math.floor(playedMs / 1000));
    const { isAssisted } = world.state;
    const width = (isAssisted ? 43 : 35) + figure.length * DIGIT_PITCH;
    const right = scene.width - MARGIN;
    drawPanel(scene.overlay, PANELS.plain, right - width, MARGIN, width, HEIGHT);
    scene.text(isAssisted ? 'aided' : 'time', LABEL, right - width + 7, LABEL_TOP);
    scene.text(figure, isAssisted ? WHITE_HEADING : GOLD_HEADING, right - 7, FIGURE_TOP, 'right');
    return width;
  }
}

import { defineAnimations } from '../../../scene/animation-ref.ts';
import { drawPanel, PANELS } from '../../../scene/panel.ts';
import type { Note } from '../../../scene/scene.ts';
import {
  formatTime,
  GOLD_HEADING,
  LABEL,
  memoizeLast,
  RED_HEADING,
  WHITE_HEADING,
} from '../../../scene/text/text.ts';
import type { Intent, Tool, Widgets } from '../../../scene/view.ts';
import type { Catalogue } from '../../../text/catalogue.ts';
import { currentCatalogue, t } from '../../../text/messages.ts';
import { Phase } from '../sim/components.ts';
import { captionBox, placeCaption } from './caption-place.ts';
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
/** After a loss, the shell's buttons take the place of the other tools. */
const TOOLS_AFTER_LOSS: readonly Intent[] = ['odds', 'zoomOut', 'zoomIn', 'view'];

function toolsOf({ flagsFirst, camera, hints }: MinefieldViewContext): Tool[] {
  const { isFlat } = camera.set;
  return [
    {
      intent: 'swap',
      side: 'left',
      label: t('minefield-tool-swap'),
      picture: flagsFirst ? ICONS.flag : ICONS.pick,
      isOn: flagsFirst,
    },
    { intent: 'hint', side: 'left', label: t('minefield-tool-hint'), picture: ICONS.hint },
    {
      intent: 'odds',
      side: 'left',
      label: t('minefield-tool-odds'),
      picture: ICONS.chances,
      isOn: hints.shownOdds !== undefined,
    },
    { intent: 'undo', side: 'left', label: t('button-undo'), picture: ICONS.undo },
    // Apart from Undo, whose picture it resembles.
    { intent: 'again', side: 'right', label: t('button-new-board'), picture: ICONS.again },
    { intent: 'zoomOut', side: 'right', label: t('hint-zoom-out'), picture: ICONS['zoom-out'] },
    { intent: 'zoomIn', side: 'right', label: t('hint-zoom-in'), picture: ICONS['zoom-in'] },
    {
      intent: 'view',
      side: 'right',
      label: t(isFlat ? 'minefield-tool-isometric' : 'minefield-tool-flat'),
      picture: isFlat ? ICONS.iso : ICONS.flat,
    },
    { intent: 'pause', side: 'right', label: t('hint-pause'), picture: ICONS.pause },
  ];
}

/** The counter, the timer, the caption between them, and the list of tools. */
export class Hud {
  private readonly context: MinefieldViewContext;
  private readonly counter = memoizeLast(String);
  private readonly timer = memoizeLast(formatTime);
  private note: Note | undefined;
  /** The camera's count of moves when the note was placed. */
  private placedAt = 0;
  /** The width of the counter or of the timer, whichever is wider, with its margin. */
  private cornerWidth = 0;
  private toolList:
    | { readonly switches: number; readonly catalogue: Catalogue; readonly tools: Tool[] }
    | undefined;

  constructor(context: MinefieldViewContext) {
    this.context = context;
  }

  widgets(): Widgets {
    const { flagsFirst, camera, hints, world } = this.context;
    const isLost = world.state.phase === Phase.lost;
    const switches =
      (flagsFirst ? 1 : 0) | (camera.set.isFlat ? 2 : 0) | (hints.shownOdds ? 4 : 0) | (isLost ? 8 : 0);
    const catalogue = currentCatalogue();
    if (this.toolList?.switches !== switches || this.toolList.catalogue !== catalogue) {
      const tools = toolsOf(this.context).filter(
        ({ intent }) => isAllowed(this.context, intent) && (!isLost || TOOLS_AFTER_LOSS.includes(intent)),
      );
      this.toolList = { switches, catalogue, tools };
    }
    return this.toolList;
  }

  /** Whether a panel hides this point of the view. A tap there must not dig what it cannot see. */
  covers(x: number, y: number): boolean {
    const { note, cornerWidth } = this;
    const { scene } = this.context;
    if (y < MARGIN + HEIGHT && (x < cornerWidth || x > scene.width - cornerWidth)) return true;
    if (!note) return false;
    const box = captionBox(note.text, note, scene);
    return x >= box.left && x < box.left + box.width && y >= box.top && y < box.top + box.height;
  }

  draw(isPaused: boolean): void {
    if (this.context.scene.textScreen) {
      drawTextHud(this.context, isPaused);
      return;
    }
    this.cornerWidth = MARGIN + Math.max(this.drawCounter(), this.drawTimer());
    const { scene, camera } = this.context;
    const text = isPaused ? '' : caption(this.context);
    if (text === '') {
      this.note = undefined;
      return;
    }
    if (this.note?.text !== text || this.placedAt !== camera.moveCount) {
      this.placedAt = camera.moveCount;
      this.note = {
        title: '',
        titleStyle: LABEL,
        text,
        ...placeCaption(this.context, text, this.cornerWidth + 2),
      };
    }
    scene.notes.push(this.note);
  }

  /** Returns its width. */
  private drawCounter(): number {
    const { scene } = this.context;
    const left = minesLeft(this.context);
    const figure = this.counter(left);
    const figureEnd = MARGIN + 20 + Math.max(2, figure.length) * DIGIT_PITCH;
    const label = t('minefield-counter', { count: left });
    const width = figureEnd + scene.metrics.width(label, LABEL.font) + 8;
    drawPanel(scene.overlay, PANELS.plain, MARGIN, MARGIN, width, HEIGHT);
    scene.overlay.add(ICONS.flag, MARGIN + 11, MARGIN + 9);
    scene.text(figure, left < 0 ? RED_HEADING : WHITE_HEADING, figureEnd, FIGURE_TOP, 'right');
    scene.text(label, LABEL, figureEnd + 5, LABEL_TOP);
    return width;
  }

  private drawTimer(): number {
    const { scene, world, playedMs } = this.context;
    const figure = this.timer(Math.floor(playedMs / 1000));
    const { isAssisted } = world.state;
    const label = t(isAssisted ? 'minefield-timer.aided' : 'minefield-timer');
    const width = scene.metrics.width(label, LABEL.font) + 18 + figure.length * DIGIT_PITCH;
    const right = scene.width - MARGIN;
    drawPanel(scene.overlay, PANELS.plain, right - width, MARGIN, width, HEIGHT);
    scene.text(label, LABEL, right - width + 7, LABEL_TOP);
    scene.text(figure, isAssisted ? WHITE_HEADING : GOLD_HEADING, right - 7, FIGURE_TOP, 'right');
    return width;
  }
}

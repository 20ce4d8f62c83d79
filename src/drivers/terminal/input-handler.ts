import { InputError, messageOf } from '../../core/input-error.ts';
import { wrap } from '../../core/numbers.ts';
import { MouseButton } from '../../scene/pointer.ts';
import { GOLD_HEADING, LABEL } from '../../scene/text/text.ts';
import { CHARACTER } from '../../scene/text/text-screen.ts';
import { TILE_PIXELS } from '../../scene/tile-layer.ts';
import { device } from '../../shell/devices/state.ts';
import type { DriverMessage } from '../../shell/driver-messages.ts';
import { type Field, isControl, type Screen } from '../../shell/screen.ts';
import { DoubleClickGuard } from '../../shell/ui/double-click.ts';
import { focusedField, isTextKey } from '../../shell/ui/fields.ts';
import { graphemesOf } from '../../text/line-breaks.ts';
import { t } from '../../text/messages.ts';
import { openFile, pathOfTyped } from './files.ts';
import type { Input, Key, Mouse } from './input-reader.ts';
import type { Menu } from './menu/menu.ts';

/** Nobody taps a key this fast, so it is being held. Keys that come with no gap at all were typed ahead. */
const AUTO_REPEAT_MS = { least: 5, most: 70 };
const SCROLL_LINES = { wheel: 2, page: 10 };
const LONGEST_PATH = 1000;

function filePromptScreen(screen: Screen, text: string, notice: string): Screen {
  const field: Field = {
    kind: 'field',
    id: 'path',
    label: t('terminal-import.file'),
    text,
    placeholder: '',
    longest: LONGEST_PATH,
    isTyping: true,
    press: { kind: 'askForFile' },
  };
  const rows: Screen['rows'] = [
    [{ kind: 'text', text: t('button-import'), style: GOLD_HEADING }],
    [{ kind: 'text', text: t('terminal-import.help'), style: LABEL }],
    [field],
    [
      { kind: 'hint', caps: [[t('key-name.Enter')]], label: t('terminal-import.open') },
      { kind: 'hint', caps: [[t('key-name.Escape')]], label: t('button-back') },
    ],
  ];
  return {
    ...screen,
    name: 'import',
    isNews: false,
    layout: 'dialog',
    rows,
    tools: [],
    focus: field.id,
    notice,
  };
}

/** What typing adds to. The first digit replaces a number. */
const keptText = ({ text, steps, isTyping }: Field): string => (steps && !isTyping ? '' : text);

/** Cuts between characters. `longest` counts UTF-16 units, as a browser's field does. */
function startOf(text: string, longest: number): string {
  let start = '';
  for (const grapheme of graphemesOf(text)) {
    if (start.length + grapheme.length > longest) break;
    start += grapheme;
  }
  return start;
}

/** Turns the keyboard and the mouse into messages for the shell. */
export class InputHandler {
  /** Shown in place of the shell's screen while the player types a path. */
  filePrompt: Screen | undefined;
  private readonly menu: Menu;
  private readonly keyboard: { hearsReleases: boolean };
  private readonly send: (message: DriverMessage) => void;
  /** The mouse buttons that went down on the scene, and are still held. */
  private buttons = 0;
  /** The control on which the left button went down. */
  private grabbed = '';
  private lineStarts = '';
  private readonly doubleClicks = new DoubleClickGuard();
  /** The button that is down was refused by the guard. */
  private isClickRefused = false;
  /** The last key, and the stage on which it was first pressed. */
  private lastKey = { code: '', timeMs: 0, stage: '' };

  constructor(menu: Menu, keyboard: { hearsReleases: boolean }, send: (message: DriverMessage) => void) {
    this.menu = menu;
    this.keyboard = keyboard;
    this.send = send;
  }

  askForFile(): void {
    this.prompt('');
  }

  /** Call once the menu is arranged, so that the arrows follow a row that has been wrapped. */
  reportLines(): void {
    const { lineStarts } = this.menu.body;
    if (lineStarts.join() === this.lineStarts) return;
    this.lineStarts = lineStarts.join();
    this.send(device({ kind: 'noted', facts: { lineStarts } }));
  }

  handle(input: Input, nowMs: number): void {
    const { field } = this;
    if (input.kind === 'key') this.handleKey(input, nowMs);
    else if (input.kind === 'mouse') this.handleMouse(input, nowMs);
    else if (input.kind === 'keyboard') this.keyboard.hearsReleases = input.reportsReleases;
    else if (input.kind === 'focusLost') this.send({ kind: 'interrupted' });
    else if (field) this.type(field, keptText(field) + input.text);
  }

  private get field(): Field | undefined {
    return this.menu.screen && focusedField(this.menu.screen);
  }

  private prompt(text: string, notice = ''): void {
    this.filePrompt = this.menu.screen && filePromptScreen(this.menu.screen, text, notice);
  }

  private type(field: Field, text: string): void {
    const kept = startOf(text.replace(/\p{Cs}/gu, ''), field.longest);
    if (this.filePrompt) this.prompt(kept);
    else this.send({ kind: 'typed', widget: field.id, text: kept });
  }

  private handleKey({ code, text, action, withControl }: Key, nowMs: number): void {
    const { field, keyboard } = this;
    if (action === 'release') this.send({ kind: 'control', code, down: false });
    else if (withControl) {
      if (field && code === 'KeyU') this.type(field, '');
    } else if (code.endsWith('Tab') && this.menu.screen?.focus)
      this.tab(this.menu.screen, code === 'Tab' ? 1 : -1);
    else if (field && isTextKey(code, field.steps !== undefined))
      this.type(
        field,
        code === 'Backspace' ? graphemesOf(field.text).slice(0, -1).join('') : keptText(field) + text,
      );
    else if (field && this.filePrompt) {
      if (action === 'press') this.answerPrompt(code, field.text);
    } else if (code !== '') {
      if (code.startsWith('Page'))
        this.menu.scroll(code === 'PageUp' ? -SCROLL_LINES.page : SCROLL_LINES.page);
      this.send({
        kind: 'control',
        code,
        down: true,
        repeat: action === 'repeat' || this.isUnmarkedRepeat(code, nowMs),
      });
      // This terminal reports no releases, so every press is sent as a tap. The views make one step of each.
      if (!keyboard.hearsReleases) this.send({ kind: 'control', code, down: false });
    }
  }

  private tab({ rows, focus }: Screen, step: number): void {
    const ids = rows
      .flat()
      .filter(isControl)
      .map(({ id }) => id);
    if (!this.filePrompt)
      this.send({ kind: 'focused', widget: ids[wrap(ids.indexOf(focus) + step, ids.length)] });
  }

  /** A terminal with no releases sends a held key as presses. The game that it was pressed in needs them as such. */
  private isUnmarkedRepeat(code: string, timeMs: number): boolean {
    const { lastKey, keyboard } = this;
    const { stage = '', focus = '' } = this.menu.screen ?? {};
    const gapMs = timeMs - lastKey.timeMs;
    const isHeld = code === lastKey.code && gapMs >= AUTO_REPEAT_MS.least && gapMs <= AUTO_REPEAT_MS.most;
    this.lastKey = { code, timeMs, stage: isHeld ? lastKey.stage : stage };
    return isHeld && !keyboard.hearsReleases && (focus !== '' || stage !== lastKey.stage);
  }

  private answerPrompt(code: string, typed: string): void {
    if (code === 'Escape') this.filePrompt = undefined;
    if (!code.endsWith('Enter') || typed.trim() === '') return;
    try {
      const opened = openFile(pathOfTyped(typed));
      this.filePrompt = undefined;
      this.send(opened);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.prompt(typed, messageOf(error));
    }
  }

  private handleMouse(mouse: Mouse, nowMs: number): void {
    const { action, column, row } = mouse;
    if (this.filePrompt || this.isRefused(mouse, nowMs)) return;
    if (this.buttons === 0 && (this.grabbed || this.menu.covers(column, row))) {
      this.send({ kind: 'pointerGone' });
      this.handleMenuMouse(mouse);
      return;
    }
    // Both columns of a cell give its middle, so that a drag pans by whole cells.
    const x = (Math.floor((column * CHARACTER.width) / TILE_PIXELS) + 0.5) * TILE_PIXELS;
    const y = (row + 0.5) * CHARACTER.height;
    if (action === 'wheelUp' || action === 'wheelDown') {
      this.send({ kind: 'wheel', x, y, notches: action === 'wheelUp' ? -1 : 1 });
      return;
    }
    if (action === 'press') this.buttons |= mouse.button;
    // A release may name another button than its press did, if Ctrl was let go between them.
    else if (action === 'release')
      this.buttons = this.buttons & mouse.button ? this.buttons & ~mouse.button : 0;
    else if (mouse.button === 0) this.buttons = 0;
    this.send({ kind: 'pointer', id: 1, x, y, buttons: this.buttons, isTouch: false });
  }

  /** Whether this is part of the second half of a double click, which the guard has refused. */
  private isRefused({ action, button, column, row }: Mouse, timeMs: number): boolean {
    const { screen } = this.menu;
    if (action === 'press' && screen) {
      const widget = this.menu.controlAt(column, row)?.control ?? '';
      this.isClickRefused = !this.doubleClicks.admits(screen, { timeMs, x: column, y: row, slop: 0, widget });
    }
    return this.isClickRefused && (button !== 0 || action === 'release');
  }

  private handleMenuMouse({ action, button, column, row }: Mouse): void {
    const { menu, grabbed } = this;
    const span = menu.controlAt(column, row);
    const widget = span?.control ?? '';
    if (action === 'wheelUp' || action === 'wheelDown')
      menu.scroll(action === 'wheelUp' ? -SCROLL_LINES.wheel : SCROLL_LINES.wheel);
    else if (action === 'press' && button === MouseButton.left) this.grabbed = widget;
    else if (action === 'release' || button === 0) this.grabbed = '';
    if (!span) return;
    if (span.option !== undefined && widget === this.grabbed)
      this.send({ kind: 'picked', widget, index: span.option });
    else if (action === 'release' && widget === grabbed && span.option === undefined)
      this.send({ kind: 'pressed', widget });
    else if (action === 'move' && button === 0 && !this.field?.isTyping)
      this.send({ kind: 'focused', widget });
  }
}

import { clamp, wrap } from '../../core/numbers.ts';
import type { Intent } from '../../scene/view.ts';
import type { Jump } from '../devices/bindings.ts';
import type { Message } from '../model.ts';
import { type Control, controlOf, isControl, type Screen, steppedIndex } from '../screen.ts';

const LINES_A_PAGE = 5;

/** The message that pressing a control sends. A choice moves on to its next option. */
export function pressMessageOf(control: Control): Message {
  return 'options' in control
    ? control.options[wrap(control.index + 1, control.options.length)].pick
    : control.press;
}

/**
 * The controls as they lie on the screen, where a long row may take several lines. A choice keeps left and right
 * for itself, so whatever follows one counts as the next line.
 */
function visualLines(rows: readonly Control[][], lineStarts: readonly string[]): Control[][] {
  const lines: Control[][] = [];
  for (const row of rows) {
    for (const [index, control] of row.entries()) {
      if (index === 0 || 'options' in row[index - 1] || lineStarts.includes(control.id)) lines.push([]);
      lines[lines.length - 1].push(control);
    }
  }
  return lines;
}

/** What a direction or the action key means on a menu, if anything. Left and right go along a whole row. */
export function navigate(screen: Screen, intent: Intent, lineStarts: readonly string[]): Message | undefined {
  const wholeRows = screen.rows.map((row) => row.filter(isControl));
  const rows = visualLines(wholeRows, intent === 'up' || intent === 'down' ? lineStarts : []);
  const rowIndex = rows.findIndex((row) => row.some(({ id }) => id === screen.focus));
  if (rowIndex < 0) return undefined;
  const row = rows[rowIndex];
  const column = row.findIndex(({ id }) => id === screen.focus);
  const control = row[column];
  const focusOn = ({ id }: Control): Message => ({ kind: 'focused', widget: id });

  if (intent === 'action') return { kind: 'pressed', widget: control.id };
  if (intent === 'up' || intent === 'down') {
    const usesPad = screen.deviceConfig.preferences.device === 'pad';
    if (usesPad && control.kind === 'field' && control.isTyping && control.steps)
      return control.steps[intent];
    const next = rows[wrap(rowIndex + (intent === 'up' ? -1 : 1), rows.length)];
    // Keep to the same side of the screen.
    return focusOn(next[row.length === 1 ? 0 : Math.round((column * (next.length - 1)) / (row.length - 1))]);
  }
  if (intent !== 'left' && intent !== 'right') return undefined;
  const step = intent === 'left' ? -1 : 1;
  if (!('options' in control)) return focusOn(row[wrap(column + step, row.length)]);
  return { kind: 'picked', widget: control.id, index: steppedIndex(control, step) };
}

/** Moves the focus a page or all the way. On a slider or a timeline, Home and End pick its ends. */
export function jumpInMenu(screen: Screen, jump: Jump, lineStarts: readonly string[]): Message | undefined {
  const control = controlOf(screen, screen.focus);
  if (!control) return undefined;
  if ((control.kind === 'slider' || control.kind === 'timeline') && !Number.isFinite(jump))
    return { kind: 'picked', widget: control.id, index: clamp(jump, 0, control.options.length - 1) };
  const lines = visualLines(
    screen.rows.map((row) => row.filter(isControl)),
    lineStarts,
  );
  const from = lines.findIndex((line) => line.includes(control));
  const line = lines[clamp(from + jump * LINES_A_PAGE, 0, lines.length - 1)];
  return { kind: 'focused', widget: line[jump === Infinity ? line.length - 1 : 0].id };
}

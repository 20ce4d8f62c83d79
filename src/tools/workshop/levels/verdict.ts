import { quote } from '../../../core/input-error.ts';
import { counted } from '../../../core/numbers.ts';
import type { Painter } from '../../../modes/workshop.ts';
import { humanize } from '../widgets/controls.ts';
import type { Point } from '../widgets/raster.ts';
import { type LevelError, pictureOf, sizeOf } from './draft.ts';

/** What the status line says of a level, and the cell that is marked. */
export interface Verdict {
  readonly tone: 'good' | 'doubtful' | 'bad';
  readonly text: string;
  readonly place?: Point;
}

/** A level that needs a guess can still be played, since its maker may mean the mines to be bombed. */
export function verdictOf(rows: readonly string[], painter: Painter, error: LevelError | undefined): Verdict {
  const lost = error?.place && rows[error.place.y]?.[error.place.x];
  if (lost && error.isUnknownSymbol) {
    const cells = counted(rows.join('').split(lost).length - 1, 'cell');
    const text = `Not playable yet: no row has the symbol ${quote(lost)}. It is kept, in ${cells}, until a row has it or you paint over it.`;
    return { tone: 'bad', text, place: error.place };
  }
  if (error) return { tone: 'bad', text: `Not playable yet: ${error.cause}.`, place: error.place };
  const guesses = painter.findGuesses?.(pictureOf(rows));
  if (!guesses?.length) return { tone: 'good', text: guesses ? 'Playable. It needs no guess.' : 'Playable.' };
  const { width } = sizeOf(rows);
  const place = { x: guesses[0] % width, y: Math.floor(guesses[0] / width) };
  const name = painter.brushes.find(({ symbol }) => symbol === rows[place.y][place.x])?.name ?? 'cell';
  const others = guesses.length > 1 ? `, and ${guesses.length - 1} more` : '';
  const prize = `the ${humanize(name).toLowerCase()} at ${place.x},${place.y}${others}`;
  return { tone: 'doubtful', text: `Playable, but it may take a guess or a bomb to reach ${prize}.`, place };
}

// The rows of a list: buttons whose cells line up in columns.
import type { Screen } from '../../../shell/screen.ts';
import type { TextRenderer } from '../graphics/text-renderer.ts';

const CELL_GAP = 7;
const CELL_PADDING = 6;

/** Where a cell's text goes in its row. */
export interface CellPosition {
  readonly line: number;
  readonly x: number;
  readonly width: number;
}

export interface TableRow {
  readonly width: number;
  readonly lines: number;
  readonly places: readonly CellPosition[];
}

/** The same for every row of a screen. In a narrow view a row takes more lines, and a cell too wide for one is cut. */
export function layOutTableRow(textRenderer: TextRenderer, screen: Screen, maxWidth: number): TableRow {
  const rows = screen.rows
    .flat()
    .flatMap((widget) => ('cells' in widget && widget.cells ? [widget.cells] : []));
  const inner = maxWidth - 2 * CELL_PADDING;
  const places: CellPosition[] = [];
  let [line, x, widest] = [0, 0, 0];
  for (const column of rows[0].keys()) {
    const width = Math.min(
      inner,
      Math.max(...rows.map((cells) => textRenderer.width(cells[column], 'small'))),
    );
    if (width > 0 && x + width > inner) [line, x] = [line + 1, 0];
    places.push({ line, x: x + CELL_PADDING, width });
    widest = Math.max(widest, x + width);
    if (width > 0) x += width + CELL_GAP;
  }
  return { width: Math.min(inner, widest) + 2 * CELL_PADDING, lines: line + 1, places };
}

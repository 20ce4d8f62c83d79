import type { Widget } from '../../../shell/screen.ts';
import { widthOf } from '../characters.ts';

/** The columns that each kind of widget gives to its label. All of a kind get the same, so that they line up. */
export interface LabelWidths {
  readonly setting: number;
  /** With its key. */
  readonly binding: number;
  readonly switch: number;
  readonly exhibit: number;
}

const LEAST: LabelWidths = { setting: 13, binding: 15, switch: 9, exhibit: 12 };

/** A label and its value, alone in their row. */
export const isSetting = (row: readonly Widget[]): boolean =>
  row.length === 1 && ['choice', 'slider', 'field'].includes(row[0].kind);

/** Enough for the longest label on the screen, in whatever language. */
export function labelWidthsOf(rows: readonly (readonly Widget[])[]): LabelWidths {
  const widths = { ...LEAST };
  const widen = (kind: keyof LabelWidths, text: string): void => {
    widths[kind] = Math.max(widths[kind], widthOf(text));
  };
  for (const row of rows) {
    for (const widget of row) {
      if (widget.kind === 'switch' || widget.kind === 'exhibit') widen(widget.kind, widget.label);
      else if (widget.kind === 'button' && widget.cap !== undefined)
        widen('binding', `${widget.label} ${widget.cap || '-'}`);
      else if (isSetting(row) && 'label' in widget) widen('setting', widget.label);
    }
  }
  return widths;
}

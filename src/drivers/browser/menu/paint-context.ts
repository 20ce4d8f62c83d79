import type { SpriteList } from '../../../scene/sprite-list.ts';
import type { TextRenderer } from '../graphics/text-renderer.ts';

/** What painting a widget needs. */
export interface PaintContext {
  list: SpriteList;
  textRenderer: TextRenderer;
  timeMs: number;
  /** Where the text cursor stands in the focused field. */
  caret: number;
  /** The id of the tool under the pointer, or empty. */
  hovered: string;
  /** How far a screen that is taller than the view has been scrolled. */
  scroll: number;
}

import { InputError } from '../../core/input-error.ts';
import type { Mode } from '../mode.ts';
import type { Content } from './content.ts';

export const withoutPack = (mode: Mode): Mode => mode.withoutPack ?? mode;

/** The same mode with a pack's content. Throws an InputError if that is not fit to play with. */
export function withContent(mode: Mode, content: Content): Mode {
  const own = withoutPack(mode);
  if (!own.content) throw new InputError(`it has content, but ${mode.id} takes none`);
  return { ...own.content.createMode(content), withoutPack: own };
}

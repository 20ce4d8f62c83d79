// Some tags are no animations: the game picks a letter, a corner or a tile from them by the frame's number.
import { InputError } from '../../../core/input-error.ts';
import type { OpenSheet } from './open-sheet.ts';

/** Each matches `SHEET:TAG`. */
export const NUMBERED_TAGS = [
  /^ui\/(font-\w+|panel|safe-digits):/,
  /^ui\/touch:(large|medium)$/,
  /^terrain\/shapes:/,
  /^items\/clues:(underfoot|covered)$/,
  /^heist\/ground:(rock|cliff|cap|shore|pool|pool-flare)$/,
  /^arena\/podium:step-/,
  /^arena\/rim:reload$/,
  /^minefield\/\w+:percent$/,
  /:(digits|rails)$/,
];

/** Call before a frame is added or deleted. A tag with the wrong number of frames may still be put right. */
export function refuseToShiftFrames({ name, animation, cels, original }: OpenSheet): void {
  const isWhole = cels.length === original?.animations.get(animation)?.length;
  if (isWhole && NUMBERED_TAGS.some((tag) => tag.test(`${name}:${animation}`)))
    throw new InputError(
      `The game picks each of the ${cels.length} frames of ${animation} by its number, so none can be added or deleted. Paint over this one instead.`,
    );
}

// To keep a first visit small, the site's build moves the notes of every sound and tune into this list, and leaves
// each one's name and number where it was (scripts/site/move-sounds.mjs). Any other build leaves them in place.
import type { Sound, Tune } from './sound.ts';

const MOVED_SOUNDS: readonly (Sound | Tune)[] = [];

export function withNotes<Kind extends Sound | Tune>(sound: Kind): Kind {
  return 'moved' in sound ? (MOVED_SOUNDS[sound.moved as number] as Kind) : sound;
}

// Works out which modes a link or a file needs, from the modes' infos alone. Where the input is wrong, it names the
// modes that it takes to say what is wrong.
import { SETUP_KEYS } from '../../engine/setup.ts';
import type { LinkParameters } from '../driver-messages.ts';
import type { Model } from '../model.ts';

/** Those of these modes that exist, but are not loaded yet. */
export function missingModes({ modes, definitions }: Model, ids: readonly (string | undefined)[]): string[] {
  const isLoaded = (id: string): boolean => definitions.some(({ info }) => info.id === id);
  return modes.map(({ id }) => id).filter((id) => ids.includes(id) && !isLoaded(id));
}

/** For a name as a person typed it. The error for an unknown one lists every mode. */
export function modesNamed({ modes }: Model, typed: string): string[] {
  const ids = modes.map(({ id }) => id);
  const id = typed.trim().toLowerCase();
  return ids.includes(id) ? [id] : ids;
}

export function isGameLink(link: LinkParameters): boolean {
  return ['room', 'watch', ...SETUP_KEYS].some((key) => key in link);
}

/** Those that list this among their `linkKeys`. */
export function modesOwning({ modes }: Model, key: string): string[] {
  return modes.filter(({ linkKeys }) => linkKeys?.includes(key)).map(({ id }) => id);
}

export function modesOfLink(model: Model, link: LinkParameters): string[] {
  if (!isGameLink(link)) return [];
  const usual = 'room' in link ? modesOwning(model, 'room') : [model.variant.mode];
  const named = 'mode' in link ? modesNamed(model, link.mode) : usual;
  // An option of another mode is refused by its name, which only that mode knows.
  const others = Object.keys(link)
    .filter((key) => key !== 'room')
    .map((key) => modesOwning(model, key))
    .filter((owners) => !owners.some((id) => named.includes(id)));
  return [...named, ...others.flat()];
}

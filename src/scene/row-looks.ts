// Turns the rows of a table of content into animations and sounds, for the game's own rows and for a pack's.
import type { Sound } from '../audio/sound.ts';
import { type AnimationRef, defineAnimation } from './animation-ref.ts';

interface Row {
  readonly name: string;
  readonly like?: string;
}

/** A picture as a row names it. `colour` is `#rrggbb`. */
interface Picture {
  readonly sheet: string;
  readonly animation: string;
  readonly glyph?: string;
  readonly colour?: string;
  readonly glyphStyle?: AnimationRef['glyphStyle'];
}

/** `pickStandIn` finds the same picture in the look of the row that this one is like. */
export type DefinePicture<Look> = (
  picture: Picture,
  pickStandIn: (like: Look) => AnimationRef | undefined,
) => AnimationRef;

/** Called when a pack's row has defined an animation, whose sheet a driver must then load. */
export const packAnimationListeners = new Set<() => void>();

/** An id is never freed, so content that is read again must get the same animations. */
const known = new Map<string, AnimationRef>();

/** From `#rrggbb`. */
export const parseColour = (text: string): number => Number.parseInt(text.slice(1), 16);

function animationFor(picture: Picture, isFromPack: boolean, standIn?: AnimationRef): AnimationRef {
  const { animation, glyph = '', glyphStyle } = picture;
  // A pack's paths are read in lower case.
  const sheet = picture.sheet.toLowerCase();
  const colour = picture.colour === undefined ? undefined : parseColour(picture.colour);
  const ownKey = JSON.stringify([sheet, animation, glyph, colour, glyphStyle]);
  const key = isFromPack ? `${ownKey} ${standIn?.id}` : ownKey;
  const old = known.get(ownKey) ?? known.get(key);
  if (old) return old;
  const ref = Object.assign(defineAnimation(sheet, animation, glyph), {
    colour,
    glyphStyle,
    isFromPack,
    standIn,
  });
  known.set(key, ref);
  if (isFromPack) for (const listener of packAnimationListeners) listener();
  return ref;
}

/**
 * Call this as a module loads, with the game's own rows. It returns what gives the looks of any version of that
 * table, by row. A pack's row falls back on the row that it is like, or else on the game's own of its name.
 */
export function defineRowLooks<Kind extends Row, Look>(
  ownRows: readonly Kind[],
  createLook: (row: Kind, define: DefinePicture<Look>) => Look,
): (rows: readonly Kind[]) => readonly Look[] {
  const own = new Map(
    ownRows.map((row) => [row.name, createLook(row, (picture) => animationFor(picture, false))]),
  );
  const byTable = new WeakMap<readonly Kind[], readonly Look[]>([[ownRows, [...own.values()]]]);

  function createLooks(rows: readonly Kind[]): Look[] {
    const byName = new Map(own);
    return rows.map((row) => {
      const like = byName.get(row.like ?? row.name);
      const look = createLook(row, (picture, pick) => animationFor(picture, true, like && pick(like)));
      byName.set(row.name, look);
      return look;
    });
  }

  return (rows) => {
    if (!byTable.has(rows)) byTable.set(rows, createLooks(rows));
    return byTable.get(rows) as readonly Look[];
  };
}

/** The sound that a row names: one of the mode's own, or else a pack's, for which `usual` stands in if it is missing. */
export function soundOfRow(
  name: string | undefined,
  own: Readonly<Record<string, Sound>>,
  usual: Sound,
): Sound {
  if (name === undefined) return usual;
  const found = Object.values(own).find((sound) => sound.name.toLowerCase() === name.toLowerCase());
  return found ?? { ...usual, name, standIn: usual };
}

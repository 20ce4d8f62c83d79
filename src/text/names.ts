// The names that people give to themselves, their slots and their seeds, in any script.
import { toUtf8 } from '../core/encoding.ts';
import { graphemesOf } from './line-breaks.ts';

/** The UTF-16 units that a name may spend on each of its characters, on average. A family emoji takes eleven. */
export const UNITS_PER_CHARACTER = 8;

const BLANKS = /[\p{White_Space}\u2800]+/gu;
/**
 * Controls, marks of direction and all else that has no shape. Group 1 is what words and emoji need of those: joiners,
 * variation selectors, and the tags that spell a flag such as Scotland's.
 */
const INVISIBLE =
  /(\p{Join_Control}|\p{Variation_Selector}|\u{1f3f4}[\u{e0061}-\u{e007a}]{3,6}\u{e007f})|[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{DI}\p{NChar}]/gu;
/** A joiner does nothing after ASCII, or after another joiner. */
const IDLE_JOINERS = /([ -~]|\p{Join_Control})\p{Join_Control}+/gu;
/** Tibetan stacks four marks. More would only spill over the line above. */
const TALL_STACK = /((?:[\p{Mn}\p{Me}]\p{Join_Control}?){4})[\p{Mn}\p{Me}\p{Join_Control}]+/gu;
/** A mark that has no letter under it would attach to whatever is written before the name. */
const BARE_START = /^[ \p{M}\p{Join_Control}]+/u;

/** Within the 255 bytes that file systems allow, with room for a mode, an ending and a copy's number. */
const LONGEST_STEM = { characters: 40, bytes: 200 };
const UNSAFE_IN_FILE_NAME =
  /^-|[^\p{L}\p{M}\p{N}\p{ExtPict}\p{Emoji_Modifier}\p{Regional_Indicator}\p{Join_Control}_-]/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/i;

/** The start of the text: so many whole characters at most, and only those that `fits` allows. */
function startOf(text: string, mostCharacters: number, fits: (start: string) => boolean): string {
  let start = '';
  for (const grapheme of graphemesOf(text).slice(0, mostCharacters)) {
    if (!fits(start + grapheme)) break;
    start += grapheme;
  }
  return start;
}

/** Cuts a name that is still being typed, and changes nothing else. */
export function cutName(typed: string, mostCharacters: number): string {
  return startOf(typed, mostCharacters, ({ length }) => length <= mostCharacters * UNITS_PER_CHARACTER);
}

/** One line of visible characters. A name that shows nothing comes out empty. */
export function cleanName(typed: string, mostCharacters = typed.length): string {
  const visible = typed
    .replace(BLANKS, ' ')
    .replace(INVISIBLE, '$1')
    .replace(IDLE_JOINERS, '$1')
    .replace(/ +/g, ' ')
    .replace(BARE_START, '')
    .normalize('NFC')
    .replace(TALL_STACK, '$1');
  return cutName(visible, mostCharacters).trimEnd();
}

/** A name as part of a file's name that Windows, macOS and Linux all take. It may come out empty. */
export function fileStemOf(name: string): string {
  const { characters, bytes } = LONGEST_STEM;
  const safe = cleanName(name, characters).replace(UNSAFE_IN_FILE_NAME, '_');
  // Some disks on macOS store a name with its accents apart, which is longer.
  const stem = startOf(safe, characters, (start) => toUtf8(start.normalize('NFD')).length <= bytes);
  return WINDOWS_DEVICE.test(stem) ? `${stem}_` : stem;
}

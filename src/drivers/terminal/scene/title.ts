import { hashPlace } from '../../../core/hash.ts';
import { Colour } from '../../../scene/palette.ts';
import { Emphasis } from '../../../scene/text/glyph-style.ts';
import { blend, type Canvas } from '../canvas.ts';

// biome-ignore format: it is a picture
const LOGO = [
  '█████▄  ██████  ██████  █████▄  ██████  ██  ██  ▄█████  ██████',
  '██  ██  ██      ██      ██  ██  ██      ██  ██  ██      ██    ',
  '██  ██  █████   █████   █████▀  █████   ██  ██  ▀████▄  █████ ',
  '██  ██  ██      ██      ██      ██      ██  ██      ██  ██    ',
  '█████▀  ██████  ██████  ██      ██      ▀████▀  █████▀  ██████',
];
/** The first four letters are stone, and the rest are alight. */
const FUSE_COLUMN = 32;
const TUNNEL = [
  ['▒▒', 0xa8683a],
  ['▒$', Colour.ice],
  ['▒▒', 0xa8683a],
  ['@ ', Colour.yellow],
  ['· ', Colour.slate],
  ['·1', Colour.blue],
  ['· ', Colour.slate],
  ['● ', Colour.white],
  ['· ', Colour.slate],
  ['· ', Colour.slate],
  ['s ', Colour.green],
  ['· ', Colour.slate],
  ['b ', 0xc9a0ff],
  ['· ', Colour.slate],
  ['▒▒', 0xa8683a],
  ['▒◆', Colour.yellow],
  ['▒▒', 0xa8683a],
] as const;
/** The rows that the cards and the buttons take. */
const MENU_ROWS = 7;

/** In place of the title's cavern, which has no glyphs. It keeps still, so that an idle menu writes nothing. */
export function paintTitle(canvas: Canvas, showsLogo: boolean): void {
  const { columns, rows } = canvas;
  for (let column = 0; column < columns; column += 2) {
    const depth = 1 + (hashPlace(column >> 2, 1) % 2);
    for (let row = 0; row < depth; row++)
      canvas.write(column, row, row === depth - 1 && column % 4 ? '▀▀' : '██', {
        colour: 0x2f2c55,
        emphasis: Emphasis.faint,
      });
  }
  const top = 2 + ((rows - MENU_ROWS - 2 - LOGO.length - 3) >> 1);
  if (!showsLogo || top < 1) return;
  const left = (columns - LOGO[0].length) >> 1;
  if (left < 0) {
    canvas.write((columns >> 1) - 4, top + 2, 'DEEPFUSE', { colour: Colour.gold, emphasis: Emphasis.bold });
    return;
  }
  for (const [row, line] of LOGO.entries()) {
    const share = row / (LOGO.length - 1);
    canvas.write(left, top + row, line.slice(0, FUSE_COLUMN), {
      colour: blend(Colour.white, Colour.slate, share),
    });
    canvas.write(left + FUSE_COLUMN, top + row, line.slice(FUSE_COLUMN), {
      colour: blend(Colour.yellow, Colour.red, share),
    });
  }
  const fuseEnd = canvas.write(left + LOGO[0].length, top, '─╮', { colour: Colour.sand });
  canvas.write(fuseEnd - 1, top + 1, '*', { colour: Colour.yellow, emphasis: Emphasis.bold });
  let column = (columns >> 1) - TUNNEL.length;
  for (const [glyphs, colour] of TUNNEL)
    column = canvas.write(column, top + LOGO.length + 1, glyphs, { colour, background: 0x262138 });
}

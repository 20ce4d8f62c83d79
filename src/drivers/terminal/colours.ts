import { Emphasis } from '../../scene/text/glyph-style.ts';

export type ColourDepth = 'true' | '256' | 'none';

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const FIRST = { cube: 16, grey: 232 };
const GREYS = { count: 24, darkest: 8, step: 10 };

export function colourDepthOf(env: NodeJS.ProcessEnv): ColourDepth {
  if (env.NO_COLOR) return 'none';
  const isTrue = /^(truecolor|24bit)$/i.test(env.COLORTERM ?? '') || /-direct$/.test(env.TERM ?? '');
  return isTrue || env.WT_SESSION ? 'true' : '256';
}

const channelsOf = (colour: number): number[] => [(colour >> 16) & 255, (colour >> 8) & 255, colour & 255];

/** The nearest colour of xterm's 256. The first sixteen are left out, since every theme has its own. */
export function nearestOf256(colour: number): number {
  const channels = channelsOf(colour);
  const steps = channels.map((channel) =>
    CUBE_LEVELS.findLastIndex((level, step) => step === 0 || channel * 2 > level + CUBE_LEVELS[step - 1]),
  );
  const mean = (channels[0] + channels[1] + channels[2]) / 3;
  const grey = Math.max(0, Math.min(GREYS.count - 1, Math.round((mean - GREYS.darkest) / GREYS.step)));
  const errorOf = (levelAt: (index: number) => number): number =>
    channels.reduce((sum, channel, index) => sum + (channel - levelAt(index)) ** 2, 0);
  return errorOf(() => GREYS.darkest + grey * GREYS.step) < errorOf((index) => CUBE_LEVELS[steps[index]])
    ? FIRST.grey + grey
    : FIRST.cube + 36 * steps[0] + 6 * steps[1] + steps[2];
}

/** The parameters of the escape sequence that selects a colour, after its 38 or 48. */
export function colourCode(depth: ColourDepth, colour: number): string {
  return depth === 'true' ? `2;${channelsOf(colour).join(';')}` : `5;${nearestOf256(colour)}`;
}

const EMPHASIS_CODES = [
  [Emphasis.bold, ';1'],
  [Emphasis.faint, ';2'],
  [Emphasis.underline, ';4'],
  [Emphasis.loud, ';7'],
] as const;

/** The parameters of the escape sequence that resets the style, and then sets `emphasis`. */
export function emphasisCode(emphasis: number): string {
  return EMPHASIS_CODES.reduce((code, [bit, more]) => (emphasis & bit ? code + more : code), '0');
}

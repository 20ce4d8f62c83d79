import { counted } from '../../../core/numbers.ts';
import type { Rule } from '../../../packs/rules-file.ts';
import { humanize } from '../widgets/controls.ts';

// A rule's key says what it is and in what unit, as in `fuseTicks`.

/** A rule that is a pair of numbers gives its values on the first and last floors. */
const ENDS: Readonly<Record<string, string>> = { 0: 'first floor', 1: 'last floor' };

export function labelOf({ path, isPart }: Rule): string {
  const [key, part] = path.split('.');
  if (part !== undefined && !(part in ENDS)) return humanize(part);
  const label = humanize(
    key
      .replace(/^is(?=[A-Z])/, '')
      .replace(/(Ticks|Seconds|Turns)$/, 'Time')
      .replace(/(Percent|PerMille)$/, '')
      .replace(/Cells$/, 'Distance'),
  );
  return isPart ? `${label}, ${ENDS[part]}` : label;
}

/** What a mode's numbers must be divided by to give seconds, and cells a second. */
export interface Scales {
  readonly ticksPerSecond: number;
  readonly unitSpeed: number;
}

const rounded = (value: number): number => Number(value.toFixed(2));

/** A rule that matches none is a count of what its label names. */
const UNITS: readonly (readonly [key: RegExp, describe: (value: number, scales: Scales) => string])[] = [
  [/Ticks$/, (value, { ticksPerSecond }) => `${rounded(value / ticksPerSecond)} s`],
  [/Seconds$/, (value) => `${value} s`],
  [/Turns$/, (value) => counted(value, 'turn')],
  [/Percent$|PerHundred$/, (value) => `${value}%`],
  [/PerMille$/, (value) => `${value / 10}%`],
  [/speed(Step)?$/i, (value, { unitSpeed }) => `${rounded(value / unitSpeed)} cells/s`],
  [/(range|radius|distance|noise|earshot|width|height)$|cells/i, (value) => counted(value, 'cell')],
  [/Price$/, (value) => counted(value, 'gem')],
];

export function describe({ path, defaultValue }: Rule, value: number, scales: Scales): string {
  if (typeof defaultValue === 'boolean') return value ? 'on' : 'off';
  const [key] = path.split('.');
  return UNITS.find(([pattern]) => pattern.test(key))?.[1](value, scales) ?? String(value);
}

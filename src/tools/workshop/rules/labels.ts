import type { Rule } from '../../../packs/rules-file.ts';
import { humanize } from '../widgets/controls.ts';

// A rule's key says what it is and in what unit, as in `fuseTicks`.

const UNIT = /(Ticks|Percent|Seconds|PerMille)$/;
/** A rule that is a pair of numbers gives its values on the first and last floors. */
const ENDS: Readonly<Record<string, string>> = { 0: 'first floor', 1: 'last floor' };

export function labelOf({ path, isPart }: Rule): string {
  const [key, part] = path.split('.');
  if (part !== undefined && !(part in ENDS)) return humanize(part);
  const label = humanize(
    key
      .replace(/^is(?=[A-Z])/, '')
      .replace(/Ticks$|Seconds$/, 'Time')
      .replace(UNIT, ''),
  );
  return isPart ? `${label}, ${ENDS[part]}` : label;
}

export function describe({ path, defaultValue }: Rule, value: number, ticksPerSecond: number): string {
  if (typeof defaultValue === 'boolean') return value ? 'on' : 'off';
  switch (UNIT.exec(path.split('.')[0])?.[0]) {
    case 'Ticks':
      return `${Number((value / ticksPerSecond).toFixed(2))} s`;
    case 'Seconds':
      return `${value} s`;
    case 'Percent':
      return `${value}%`;
    case 'PerMille':
      return `${value / 10}%`;
    default:
      return String(value);
  }
}

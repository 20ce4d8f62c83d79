import { shape } from '../../dom.ts';
import type { Result } from '../measure.ts';
import { formatCount, formatDuration } from '../report.ts';

const SIZE = { width: 300, height: 184 };
const AREA = { left: 66, right: 276, top: 26, bottom: 146 };
const LEGEND = { y: 8, sample: 16, letter: 6.1, gap: 8 };

type Point = Pick<Result, 'size' | 'microseconds'>;

function logScale(min: number, max: number, from: number, to: number): (value: number) => number {
  return (value) => from + ((to - from) * Math.log(value / min)) / Math.log(max / min);
}

/** A sample of each line with its name, in a row. */
function legend(lines: readonly (readonly [className: string, name: string])[]): SVGElement[] {
  const { y, sample, letter, gap } = LEGEND;
  let right = 0;
  return lines.flatMap(([className, name]) => {
    const x = right;
    right += sample + 3 + name.length * letter + gap;
    return [
      shape('line', { class: className, x1: x, x2: x + sample, y1: y, y2: y }),
      shape('text', { x: x + sample + 3, y: y + 3 }, name),
    ];
  });
}

/** Time against size, both on log scales, so that work in proportion to size runs along the dotted line. */
export function plot(
  results: readonly Result[],
  sizes: readonly number[],
  unit: string,
  saved: readonly Point[],
): SVGElement {
  const times = [
    ...results.flatMap(({ low, high }) => [low, high]),
    ...saved.map(({ microseconds }) => microseconds),
  ];
  const lowestPower = Math.floor(Math.log10(Math.min(...times)));
  const highestPower = Math.max(lowestPower + 1, Math.ceil(Math.log10(Math.max(...times))));
  const x = logScale(sizes[0], sizes[sizes.length - 1], AREA.left, AREA.right);
  const y = logScale(10 ** lowestPower, 10 ** highestPower, AREA.bottom, AREA.top);
  const line = (points: readonly Point[], className: string): SVGElement =>
    shape('polyline', {
      class: className,
      points: points.map(({ size, microseconds }) => `${x(size)},${y(microseconds)}`).join(' '),
    });

  const powers = Array.from(
    { length: highestPower - lowestPower + 1 },
    (_, index) => 10 ** (lowestPower + index),
  );
  const [first] = results;
  const lastSize = Math.min(sizes[sizes.length - 1], (first.size * 10 ** highestPower) / first.microseconds);
  const proportional = [
    first,
    { size: lastSize, microseconds: (first.microseconds * lastSize) / first.size },
  ];
  return shape(
    'svg',
    {
      viewBox: `0 0 ${SIZE.width} ${SIZE.height}`,
      role: 'img',
      'aria-label': `${first.name}: time against ${unit}`,
    },
    ...powers.flatMap((time) => [
      shape('line', { class: 'grid', x1: AREA.left, x2: AREA.right, y1: y(time), y2: y(time) }),
      shape('text', { x: AREA.left - 8, y: y(time) + 4, 'text-anchor': 'end' }, formatDuration(time)),
    ]),
    ...sizes.map((size) =>
      shape('text', { x: x(size), y: AREA.bottom + 16, 'text-anchor': 'middle' }, formatCount(size)),
    ),
    shape(
      'text',
      { x: (AREA.left + AREA.right) / 2, y: SIZE.height - 6, 'text-anchor': 'middle' },
      `${unit} (log scale)`,
    ),
    shape(
      'text',
      { transform: `translate(8 ${(AREA.top + AREA.bottom) / 2}) rotate(-90)`, 'text-anchor': 'middle' },
      'time (log scale)',
    ),
    ...legend([
      ['measured', 'measured'],
      ['proportional', 'in proportion'],
      ...(saved.length > 0 ? [['saved', 'saved run'] as const] : []),
    ]),
    line(proportional, 'proportional'),
    line(saved, 'saved'),
    line(results, 'measured'),
    ...results.flatMap(({ size, microseconds, low, high }) => [
      shape('line', { class: 'measured', x1: x(size), x2: x(size), y1: y(low), y2: y(high) }),
      shape('circle', { cx: x(size), cy: y(microseconds), r: 3 }),
    ]),
  );
}

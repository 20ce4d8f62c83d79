import type { Scene } from '../../scene/scene.ts';
import { FRAMES_KEPT, formatMicroseconds, type Profiler, systemLabel } from '../../shell/game/profiler.ts';
import { element, shape } from '../dom.ts';
import { type Row, RowList } from './row-list.ts';

const TALLEST_MS = 50;
const BUDGET_MS = 1000 / 60;
const LEGEND = 'The last 120 frames, up to 50 ms. Green is CPU time, and the line is 60 fps.';

/** A row for each of these systems, with its mean time in a tick. */
export function systemRows({ reading }: Profiler, names: readonly string[]): Row[] {
  const longest = Math.max(...reading.systems.map(({ microseconds }) => microseconds));
  return names.map((name) => {
    const microseconds = reading.systems.find((system) => system.name === name)?.microseconds;
    return {
      label: systemLabel(name),
      value: microseconds === undefined ? '-' : formatMicroseconds(microseconds),
      share: microseconds ? microseconds / longest : 0,
    };
  });
}

/** The graph of the last frames, and what a frame costs. The bench page shows it too. */
export class FrameFigures {
  readonly root: HTMLElement;
  private readonly intervals = shape('path', { class: 'interval' });
  private readonly work = shape('path', { class: 'work' });
  private readonly figures = new RowList('figures');

  constructor() {
    const graph = shape(
      'svg',
      { viewBox: `0 0 ${FRAMES_KEPT} ${TALLEST_MS}`, preserveAspectRatio: 'none', role: 'img' },
      shape('title', {}, LEGEND),
      this.intervals,
      this.work,
      shape('path', { class: 'budget', d: `M0 ${TALLEST_MS - BUDGET_MS}H${FRAMES_KEPT}` }),
    );
    this.root = element('div', { className: 'frame-figures' }, graph, this.figures.root);
  }

  show(profiler: Profiler, scene: Scene, more: readonly Row[]): void {
    const outline = (ring: Float32Array): string => {
      const steps = Array.from(ring, (_, column) => {
        const ms = ring[(profiler.frameCount + column) % FRAMES_KEPT];
        return `V${Math.max(0, TALLEST_MS - ms).toFixed(1)}h1`;
      });
      return `M0 ${TALLEST_MS}${steps.join('')}V${TALLEST_MS}`;
    };
    this.intervals.setAttribute('d', outline(profiler.intervalsMs));
    this.work.setAttribute('d', outline(profiler.workMs));
    this.figures.show([...profiler.figures(scene).map(([label, value]) => ({ label, value })), ...more]);
  }
}

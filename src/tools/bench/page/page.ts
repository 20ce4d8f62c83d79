import { element } from '../../dom.ts';
import type { Case } from '../case.ts';
import { StressPanel } from './stress-panel.ts';
import { TimingsPanel } from './timings-panel.ts';

const INTRO =
  'The same cases as "deepfuse bench", timed in this browser on the code that the game runs. In any game, F3 opens an inspector with these figures live.';

/** Takes over the whole page. */
export function openBenchPage(cases: readonly Case[], filter: string): void {
  // Either would spoil the other's figures, so starting one stops the other.
  const stress = new StressPanel(() => timings.stop());
  const timings: TimingsPanel = new TimingsPanel(cases, filter, () => stress.stop());
  const header = element(
    'header',
    {},
    element('h1', {}, 'Deepfuse benchmarks'),
    element('a', { href: location.pathname }, 'Back to the game'),
  );
  document.title = 'Deepfuse benchmarks';
  document.body.replaceChildren(
    element(
      'main',
      { className: 'bench' },
      header,
      element('p', {}, INTRO),
      stress.root,
      element('h2', {}, 'Timed cases'),
      timings.root,
    ),
  );
}

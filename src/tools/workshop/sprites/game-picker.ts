import { element } from '../../dom.ts';
import type { WorkshopHost } from '../host.ts';
import { box, hint, toggle } from '../widgets/controls.ts';
import { icon } from '../widgets/icons.ts';
import { hitTest, type SpriteHit } from './hit-test.ts';

/** A clear overlay on the game, which names the sprite under the pointer and reports a click on it. */
export function createGamePicker(
  host: WorkshopHost,
  onPick: (hit: SpriteHit) => void,
): Record<'overlay' | 'bar', HTMLElement> {
  const label = element('span', { className: 'caption' });
  const overlay = box('pick-overlay', label);
  function findUnder({ clientX, clientY }: MouseEvent): SpriteHit | undefined {
    const { pixelRatio, zoom } = host.art.display.viewport;
    return hitTest(host, { x: (clientX * pixelRatio) / zoom, y: (clientY * pixelRatio) / zoom });
  }
  overlay.onpointermove = (event) => {
    const ref = findUnder(event)?.ref;
    label.textContent = ref ? `${ref.sheet}: ${ref.animation}` : '';
    // The label shifts away from the nearer edge, so that it stays in view.
    const lean = (100 * event.clientX) / overlay.clientWidth;
    label.style.cssText = `left: ${event.clientX}px; top: ${event.clientY + 20}px; translate: -${lean}%`;
  };
  overlay.onpointerleave = () => (label.textContent = '');
  overlay.onpointerdown = (event) => {
    const found = findUnder(event);
    if (found) onPick(found);
  };
  const switcher = toggle([icon('aim'), 'Pick'], true, (isOn) => (overlay.hidden = !isOn));
  switcher.title = 'Turn this off to give the mouse back to the game';
  return {
    overlay,
    bar: box('options', switcher, hint('Click a thing in the game to edit it, or choose a sheet.')),
  };
}

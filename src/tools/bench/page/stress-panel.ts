import { messageOf } from '../../../core/input-error.ts';
import { Display } from '../../../drivers/browser/graphics/display.ts';
import { loadAssets } from '../../../drivers/browser/loading/assets.ts';
import { MessageBanner } from '../../../drivers/browser/message-banner.ts';
import { element } from '../../dom.ts';
import { formatCount } from '../report.ts';
import { type StressLoad, StressScene } from './stress-scene.ts';

const SLIDERS = [
  { name: 'monsters', label: 'Monsters', max: 30_000, step: 500 },
  { name: 'bombs', label: 'Bombs', max: 5000, step: 100 },
  { name: 'sprites', label: 'Sprites', max: 200_000, step: 1000 },
] as const;

/** The live scene, with its sliders. It draws nothing until it is started. */
export class StressPanel {
  readonly root: HTMLElement;
  private readonly load: StressLoad = { monsters: 5000, bombs: 500, sprites: 0 };
  private readonly canvas = element('canvas', { role: 'img', ariaLabel: 'The stress scene' });
  private readonly stage = element('div', { className: 'stage', hidden: true }, this.canvas);
  private readonly message = element('p', { role: 'alert', hidden: true });
  private readonly button = element(
    'button',
    { className: 'primary', onclick: () => this.toggle() },
    'Start',
  );
  private readonly beforeStart: () => void;
  private scene: StressScene | undefined;
  private isRunning = false;
  private nextFrame = 0;

  constructor(beforeStart: () => void) {
    this.beforeStart = beforeStart;
    const about = element(
      'p',
      {},
      'A 256×256 hall, run by Descent’s own systems and drawn by the game’s renderer. Every monster chases the miner, and the extra sprites are all in view.',
    );
    const controls = element(
      'div',
      { className: 'controls' },
      this.button,
      ...SLIDERS.map((slider) => this.slider(slider)),
    );
    this.root = element(
      'section',
      {},
      element('h2', {}, 'Stress scene'),
      about,
      controls,
      this.message,
      this.stage,
    );
  }

  stop(): void {
    cancelAnimationFrame(this.nextFrame);
    this.isRunning = false;
    this.button.textContent = 'Start';
  }

  private slider({ name, label, max, step }: (typeof SLIDERS)[number]): HTMLElement {
    const shown = element('span', { className: 'median' }, formatCount(this.load[name]));
    const input = element('input', {
      type: 'range',
      ariaLabel: label,
      min: '0',
      max: String(max),
      step: String(step),
    });
    input.valueAsNumber = this.load[name];
    input.oninput = () => {
      this.load[name] = input.valueAsNumber;
      shown.textContent = formatCount(input.valueAsNumber);
    };
    // A new world takes a moment to make, so that waits until the slider is let go.
    if (name !== 'sprites') input.onchange = () => this.scene?.restart();
    return element('label', {}, label, input, shown);
  }

  private async toggle(): Promise<void> {
    if (this.isRunning) return this.stop();
    this.beforeStart();
    const banner = new MessageBanner(this.message);
    try {
      this.button.disabled = true;
      this.scene ??= new StressScene(new Display(this.canvas, banner, await loadAssets()), this.load);
    } catch (error) {
      return banner.show('fault', [messageOf(error)]);
    } finally {
      this.button.disabled = false;
    }
    this.isRunning = true;
    this.stage.hidden = false;
    this.button.textContent = 'Stop';
    const frame = (nowMs: number): void => {
      if (!this.isRunning) return;
      this.scene?.frame(nowMs);
      this.nextFrame = requestAnimationFrame(frame);
    };
    this.nextFrame = requestAnimationFrame(frame);
  }
}

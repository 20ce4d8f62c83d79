import { messageOf } from '../../../core/input-error.ts';
import { Display } from '../../../drivers/browser/graphics/display.ts';
import { copyText } from '../../../drivers/browser/links.ts';
import { loadAssets } from '../../../drivers/browser/loading/assets.ts';
import { MessageBanner } from '../../../drivers/browser/message-banner.ts';
import { element } from '../../dom.ts';
import { FrameFigures, systemRows } from '../../inspector/frame-figures.ts';
import { RowList } from '../../inspector/row-list.ts';
import { formatCount } from '../report.ts';
import { findLimits, formatLimits } from './find-limits.ts';
import { type StressLoad, StressScene } from './stress-scene.ts';

const SLIDERS = [
  { name: 'monsters', label: 'Monsters', max: 30_000, step: 500 },
  { name: 'bombs', label: 'Bombs', max: 5000, step: 100 },
  { name: 'sprites', label: 'Sprites', max: 200_000, step: 1000 },
] as const;

const REFRESH_MS = 250;

async function nextFrame(signal: AbortSignal): Promise<number> {
  const nowMs = await new Promise(requestAnimationFrame);
  signal.throwIfAborted();
  return nowMs;
}

function describeLoad({ monsters, sprites }: StressLoad): string {
  if (monsters > 0) return `${formatCount(monsters)} monsters`;
  return sprites > 0 ? `${formatCount(sprites)} sprites` : 'the empty hall';
}

/** What a reader needs to compare one device's limits with another's. */
function deviceOf(canvas: HTMLCanvasElement): string[] {
  const gl = canvas.getContext('webgl2');
  const names = gl?.getExtension('WEBGL_debug_renderer_info');
  return [
    `Canvas: ${canvas.width}×${canvas.height}`,
    `Graphics: ${gl?.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)}`,
    `Browser: ${navigator.userAgent}`,
  ];
}

/** The live scene, with its sliders and its search for the device's limits. It draws nothing until it is started. */
export class StressPanel {
  readonly root: HTMLElement;
  private readonly load: StressLoad = { monsters: 5000, bombs: 500, sprites: 0 };
  private readonly canvas = element('canvas', { role: 'img', ariaLabel: 'The stress scene' });
  private readonly figures = new FrameFigures();
  private readonly systems = new RowList('systems');
  private readonly live = element(
    'div',
    { className: 'live', hidden: true },
    element('div', { className: 'stage' }, this.canvas),
    element('div', { className: 'timings', tabIndex: 0 }, this.figures.root, this.systems.root),
  );
  private readonly sliders = element('fieldset', { className: 'controls', ariaLabel: 'Load' });
  private readonly status = element('p', { ariaLive: 'polite' });
  private readonly limitButton = element(
    'button',
    { className: 'primary', onclick: () => this.findLimit() },
    'Find my limit',
  );
  private readonly limitText = element('pre');
  private readonly copyButton = element('button', { onclick: () => this.copy() });
  private readonly limit = element(
    'div',
    { className: 'limit', hidden: true },
    this.limitText,
    this.copyButton,
  );
  private readonly message = element('p', { role: 'alert', hidden: true });
  private readonly button = element(
    'button',
    { className: 'primary', onclick: () => this.toggle() },
    'Start',
  );
  private readonly beforeStart: () => void;
  private display: Promise<Display> | undefined;
  private stress: StressScene | undefined;
  private running: { readonly controller: AbortController; readonly button: HTMLElement } | undefined;
  private shownAtMs = -Infinity;

  constructor(beforeStart: () => void) {
    this.beforeStart = beforeStart;
    const about = element(
      'p',
      {},
      'A 256×256 hall, run by Descent’s own systems and drawn by the game’s renderer. Every monster chases the miner, and the extra sprites are all in view. “Find my limit” takes about a minute to find the most monsters, and the most sprites, that this device holds at its refresh rate.',
    );
    this.sliders.append(...SLIDERS.map((slider) => this.slider(slider)));
    const controls = element('div', { className: 'controls' }, this.button, this.limitButton, this.sliders);
    // A hidden tab gets no frames, which would count as a load that the device cannot hold.
    document.addEventListener('visibilitychange', () => {
      if (this.running?.button !== this.limitButton) return;
      this.stop();
      this.status.textContent = 'Stopped, because the tab was hidden.';
    });
    this.root = element(
      'section',
      {},
      element('h2', {}, 'Stress scene'),
      about,
      controls,
      this.message,
      this.status,
      this.limit,
      this.live,
    );
  }

  stop(): void {
    this.running?.controller.abort();
    this.running = undefined;
    this.sliders.hidden = false;
    this.limitButton.textContent = 'Find my limit';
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
    if (name !== 'sprites') input.onchange = () => this.stress?.restart();
    return element('label', {}, label, input, shown);
  }

  private async toggle(): Promise<void> {
    if (this.running?.button === this.button) return this.stop();
    await this.run(this.button, async (stress, signal) => {
      const frame = (nowMs: number): void => {
        if (signal.aborted) return;
        this.draw(stress, nowMs);
        requestAnimationFrame(frame);
      };
      requestAnimationFrame(frame);
    });
  }

  private async findLimit(): Promise<void> {
    if (this.running?.button === this.limitButton) return this.stop();
    await this.run(this.limitButton, async (stress, signal) => {
      this.limit.hidden = true;
      this.live.scrollIntoView({ block: 'nearest' });
      const chosen = { ...this.load };
      signal.addEventListener('abort', () => {
        Object.assign(this.load, chosen);
        this.status.textContent = '';
      });
      const limits = await findLimits({
        nextFrame: () => nextFrame(signal),
        draw: (nowMs) => this.draw(stress, nowMs),
        setLoad: (load) => {
          Object.assign(this.load, load);
          stress.restart();
          this.status.textContent = `Trying ${describeLoad(load)}. Leave this tab in front.`;
        },
      });
      this.stop();
      this.limitText.textContent = formatLimits(limits, deviceOf(this.canvas));
      this.copyButton.textContent = 'Copy';
      this.limit.hidden = false;
      this.live.hidden = true;
      this.limit.scrollIntoView({ block: 'nearest' });
    });
  }

  /** Shows the scene, and starts the work, which goes on until `stop`. The button that started it stops it. */
  private async run(
    button: HTMLButtonElement,
    work: (stress: StressScene, signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    this.stop();
    this.beforeStart();
    const controller = new AbortController();
    const { signal } = controller;
    this.running = { controller, button };
    button.textContent = 'Stop';
    this.sliders.hidden = button === this.limitButton;
    const banner = new MessageBanner(this.message);
    try {
      this.display ??= loadAssets().then((assets) => new Display(this.canvas, banner, assets));
      const display = await this.display;
      signal.throwIfAborted();
      this.live.hidden = false;
      this.stress = new StressScene(display, this.load);
      await work(this.stress, signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!this.stress) this.display = undefined;
      this.stop();
      banner.show('fault', [messageOf(error)]);
    }
  }

  private draw(stress: StressScene, nowMs: number): void {
    stress.frame(nowMs);
    if (nowMs - this.shownAtMs < REFRESH_MS) return;
    this.shownAtMs = nowMs;
    const { profiler, scene } = stress;
    this.figures.show(profiler, scene, []);
    this.systems.show(
      systemRows(
        profiler,
        profiler.reading.systems.map(({ name }) => name),
      ),
    );
  }

  private async copy(): Promise<void> {
    this.copyButton.textContent = await copyText(this.limitText.textContent ?? '').then(
      () => 'Copied',
      () => 'Select the text to copy it',
    );
  }
}

import type { Scene } from '../../scene/scene.ts';
import type { DeviceConfig } from '../../shell/devices/device-config.ts';
import { type DeviceEvent, device } from '../../shell/devices/state.ts';
import type { DriverMessage } from '../../shell/driver-messages.ts';
import type { Display } from './display.ts';
import { Gamepads } from './gamepads.ts';
import { listenToKeyboard } from './keyboard.ts';
import type { Brush } from './menu/brush.ts';
import type { Layout } from './menu/layout.ts';
import { listenToPointers } from './pointers.ts';
import { TouchControls } from './touch/controls.ts';

/** The jolt that gives a full rumble, and how long each of its pixels lasts. */
const RUMBLE = { fullPixels: 4, leastMs: 30, msPerPixel: 40 };
const NO_FULL_SCREEN = 'The browser refused the full screen. It may need a key, a click or a tap.';

/** The keyboard, the pointers, the pads and the window: reports them to the shell, and sets them up as it asks. */
export class BrowserDevices {
  private readonly display: Display;
  private readonly send: (message: DriverMessage) => void;
  private readonly gamepads: Gamepads;
  private readonly touch: TouchControls;
  private deviceConfig: DeviceConfig | undefined;
  private lineStarts = '';

  constructor(display: Display, send: (message: DriverMessage) => void) {
    this.display = display;
    this.send = send;
    this.gamepads = new Gamepads(send);
    this.touch = new TouchControls(send);
  }

  start(): void {
    const { display, send, touch } = this;
    listenToKeyboard(send, () => this.deviceConfig?.keys ?? []);
    listenToPointers(
      display.canvas,
      () => 1 / display.viewport.cssPerPixel,
      (pointing, isNewPress) => touch.point(pointing, isNewPress) || send(pointing),
    );
    const point = (isTouch: boolean): void => send(device({ kind: 'pointed', isTouch }));
    addEventListener('pointerdown', ({ pointerType }) => point(pointerType !== 'mouse'), { capture: true });
    if (matchMedia('(pointer: coarse)').matches) point(true);

    const calm = matchMedia('(prefers-reduced-motion: reduce)');
    const noteCalm = (): void => this.note({ systemReducesMotion: calm.matches });
    calm.addEventListener('change', noteCalm);
    noteCalm();
    document.addEventListener('fullscreenchange', () => this.noteFullScreen());
    this.noteFullScreen();
  }

  poll(nowMs: number): void {
    this.gamepads.poll(nowMs);
  }

  /** Call with each new layout. */
  follow(layout: Layout): void {
    const { deviceConfig } = layout.screen;
    const wasFullScreen = this.deviceConfig?.isFullScreen ?? deviceConfig.isFullScreen;
    this.deviceConfig = deviceConfig;
    this.display.wish = deviceConfig;
    this.display.quality.choose(deviceConfig.quality, !deviceConfig.preferences.reducesFlashes);
    this.touch.follow(layout);
    if (deviceConfig.isFullScreen !== wasFullScreen) this.setFullScreen(deviceConfig.isFullScreen);
    if (layout.lineStarts.join() === this.lineStarts) return;
    this.lineStarts = layout.lineStarts.join();
    this.note({ lineStarts: layout.lineStarts });
  }

  show(brush: Brush, { shakePixels }: Scene): void {
    this.touch.paint(brush);
    if (shakePixels === 0 || !this.deviceConfig) return;
    const ms = RUMBLE.leastMs + RUMBLE.msPerPixel * shakePixels;
    this.gamepads.rumble(this.deviceConfig.rumblingPads, Math.min(1, shakePixels / RUMBLE.fullPixels), ms);
    // A phone's motor has one strength, so it runs for less time.
    if (this.deviceConfig.vibrates) navigator.vibrate?.(Math.round(ms / 3));
  }

  private note(facts: Extract<DeviceEvent, { kind: 'noted' }>['facts']): void {
    this.send(device({ kind: 'noted', facts }));
  }

  private noteFullScreen(): void {
    if (document.fullscreenEnabled) this.note({ isFullScreen: document.fullscreenElement !== null });
  }

  private setFullScreen(isOn: boolean): void {
    if (isOn === (document.fullscreenElement !== null)) return;
    (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {
      this.noteFullScreen();
      this.send({ kind: 'notify', notice: NO_FULL_SCREEN });
    });
  }
}

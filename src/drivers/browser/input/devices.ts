import type { Scene } from '../../../scene/scene.ts';
import type { DeviceConfig } from '../../../shell/devices/device-config.ts';
import { type DeviceEvent, device } from '../../../shell/devices/state.ts';
import type { DriverMessage } from '../../../shell/driver-messages.ts';
import type { Screen } from '../../../shell/screen.ts';
import { t } from '../../../text/messages.ts';
import type { Display } from '../graphics/display.ts';
import type { Layout } from '../menu/layout.ts';
import type { PaintContext } from '../menu/paint-context.ts';
import { guardDoubleClicks } from './double-clicks.ts';
import { Gamepads } from './gamepads.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToPointers } from './pointers.ts';
import { TouchControls } from './touch-controls.ts';

/** The screen shake that gives a full-strength rumble, and how long a rumble lasts. */
const RUMBLE = { fullPixels: 4, baseMs: 30, msPerPixel: 40 };

/** Reports the keyboard, pointers, pads and window to the shell, and applies its `DeviceConfig` to them. */
export class BrowserDevices {
  private readonly display: Display;
  private readonly send: (message: DriverMessage) => void;
  private readonly gamepads: Gamepads;
  private readonly touch: TouchControls;
  private screen: Screen | undefined;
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
    guardDoubleClicks(display.canvas, () => this.screen);
    listenToPointers(
      display.canvas,
      () => 1 / display.viewport.cssPerPixel,
      (pointer, isNewPress) => touch.handlePointer(pointer, isNewPress) || send(pointer),
    );
    const reportPointerType = (isTouch: boolean): void => send(device({ kind: 'pointed', isTouch }));
    // A finger gets larger controls. They must not move under it, so a press on one is reported only as it ends.
    let isTouch = false;
    addEventListener(
      'pointerdown',
      ({ pointerType, target }) => {
        isTouch = pointerType !== 'mouse';
        if (!isTouch || target === display.canvas) reportPointerType(isTouch);
      },
      { capture: true },
    );
    for (const type of ['click', 'pointercancel'] as const)
      addEventListener(
        type,
        (event) => isTouch && (event.detail > 0 || type !== 'click') && reportPointerType(true),
      );
    if (matchMedia('(pointer: coarse)').matches) reportPointerType(true);

    const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
    const reportReducedMotion = (): void => this.report({ systemReducesMotion: reducedMotion.matches });
    reducedMotion.addEventListener('change', reportReducedMotion);
    reportReducedMotion();
    document.addEventListener('fullscreenchange', () => this.reportFullScreen());
    this.reportFullScreen();
  }

  poll(nowMs: number): void {
    this.gamepads.poll(nowMs);
  }

  /** Call with each new layout. */
  applyLayout(layout: Layout): void {
    const { deviceConfig } = layout.screen;
    const wasFullScreen = this.deviceConfig?.isFullScreen ?? deviceConfig.isFullScreen;
    this.screen = layout.screen;
    this.deviceConfig = deviceConfig;
    this.display.zoomRequest = deviceConfig;
    this.display.quality.configure(deviceConfig.quality, !deviceConfig.preferences.reducesFlashes);
    this.touch.applyLayout(layout);
    if (deviceConfig.isFullScreen !== wasFullScreen) this.setFullScreen(deviceConfig.isFullScreen);
    if (layout.lineStarts.join() === this.lineStarts) return;
    this.lineStarts = layout.lineStarts.join();
    this.report({ lineStarts: layout.lineStarts });
  }

  show(context: PaintContext, { shakePixels }: Scene): void {
    this.touch.paint(context);
    if (shakePixels === 0 || !this.deviceConfig) return;
    const ms = RUMBLE.baseMs + RUMBLE.msPerPixel * shakePixels;
    this.gamepads.rumble(this.deviceConfig.rumblingPads, Math.min(1, shakePixels / RUMBLE.fullPixels), ms);
    // A phone's motor has one strength, so it runs for less time.
    if (this.deviceConfig.vibrates) navigator.vibrate?.(Math.round(ms / 3));
  }

  private report(facts: Extract<DeviceEvent, { kind: 'noted' }>['facts']): void {
    this.send(device({ kind: 'noted', facts }));
  }

  private reportFullScreen(): void {
    if (document.fullscreenEnabled) this.report({ isFullScreen: document.fullscreenElement !== null });
  }

  private setFullScreen(isOn: boolean): void {
    if (isOn === (document.fullscreenElement !== null)) return;
    (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {
      this.reportFullScreen();
      this.send({ kind: 'notify', notice: t('page-no-full-screen') });
    });
  }
}

// The Driver for a web page. It runs the frame loop, passes input to the shell (input/), and shows what the shell
// returns: the scene through the WebGL renderer (graphics/), menus as sprites with invisible DOM controls over
// them (menu/), and sound through howler (audio.ts).

import type { Network } from '../../net/network.ts';
import type { Scene } from '../../scene/scene.ts';
import { SpriteList } from '../../scene/sprite-list.ts';
import type { Driver, DriverListener, Mix } from '../../shell/driver.ts';
import type { DriverMessage, LinkParameters } from '../../shell/driver-messages.ts';
import type { PackRequest } from '../../shell/menus/packs.ts';
import type { Screen } from '../../shell/screen.ts';
import type { Storage } from '../../shell/storage/storage.ts';
import { describePage } from './describe-page.ts';
import { CanvasRecorder } from './graphics/canvas-recorder.ts';
import type { Display } from './graphics/display.ts';
import { TextRenderer } from './graphics/text-renderer.ts';
import type { Viewport } from './graphics/viewport.ts';
import { BrowserDevices } from './input/devices.ts';
import { copyText, dropLinkLanguage, linkTo, RELOAD_NOTE, showLink } from './links.ts';
import type { LateAudio } from './loading/late-audio.ts';
import { MenuDom } from './menu/dom.ts';
import { keepStill, type Layout, layOut } from './menu/layout.ts';
import { paintNote } from './menu/notes.ts';
import { paintScreen } from './menu/paint.ts';
import type { PaintContext } from './menu/paint-context.ts';
import { askForFile, download, listenForDrops } from './storage/files.ts';
import { BrowserStorage } from './storage/storage.ts';

/** With no vowels, a seed spells nothing, and with no look-alikes it can be read off the screen. */
const SEED_LETTERS = 'bcdfghjkmnpqrtvwxz234679';
const SEED_LENGTH = 6;
/** A menu whose focus has not moved for this long stops its cursor and pictures, so that nothing need be drawn. */
const MENU_REST_MS = 3000;

export class BrowserDriver implements Driver {
  storage: Storage = new BrowserStorage();
  readonly reloadNote = RELOAD_NOTE;
  openWorkshop: (() => void) | undefined;
  onPackRequest: ((request: PackRequest) => void) | undefined;
  openNetwork: (() => Promise<Network>) | undefined;
  /** Hears what the shell throws. The page's `error` event will not do: on a file, WebKit hides its cause and source. */
  onFault: ((error: unknown) => void) | undefined;
  readonly showLink = showLink;
  readonly dropLinkLanguage = dropLinkLanguage;
  readonly preferredLanguages = navigator.languages;
  fetchLanguage: ((language: string) => Promise<void>) | undefined;
  readonly camera: CanvasRecorder;
  /** Stops the game's clock with no menu over the picture, for the workshop. */
  isFrozen = false;
  private frozenMs = 0;
  private readonly display: Display;
  private readonly audio: LateAudio;
  private readonly dom: MenuDom;
  private readonly devices: BrowserDevices;
  private listener: DriverListener | undefined;
  private readonly paintContext: PaintContext;
  private laidOut:
    | { readonly layout: Layout; readonly viewport: Viewport; readonly textRenderer: TextRenderer }
    | undefined;
  private nowMs = 0;
  private focusedAtMs = 0;
  private hasDrawn = false;

  constructor(display: Display, audio: LateAudio, menuRoot: HTMLElement) {
    this.display = display;
    this.audio = audio;
    this.camera = new CanvasRecorder(display.canvas, (stream) => audio.connectTo(stream));
    this.dom = new MenuDom(menuRoot, (message) => this.send(message));
    this.devices = new BrowserDevices(display, (message) => this.send(message));
    this.paintContext = {
      list: new SpriteList(),
      textRenderer: new TextRenderer(display.atlas),
      timeMs: 0,
      caret: 0,
      hovered: '',
      scroll: 0,
    };
  }

  start(listener: DriverListener): void {
    this.listener = listener;
    const send = (message: DriverMessage): void => this.send(message);
    const interrupt = (): void => send({ kind: 'interrupted' });
    this.devices.start();
    listenForDrops(send);
    for (const type of ['blur', 'pagehide']) addEventListener(type, interrupt);
    addEventListener('beforeunload', (event) => {
      if (this.laidOut?.layout.screen.deviceConfig.hasUnsavedWork) event.preventDefault();
    });
    document.addEventListener('visibilitychange', () => document.hidden && interrupt());
    document.addEventListener('visibilitychange', () => this.display.quality.discardSample());
    for (const type of ['keydown', 'pointerup']) addEventListener(type, () => this.audio.unlock());

    const frame = (nowMs: number): void => {
      this.display.quality.recordFrame(nowMs - this.nowMs, this.hasDrawn);
      if (this.isFrozen) this.frozenMs += nowMs - this.nowMs;
      this.nowMs = nowMs;
      this.devices.poll(nowMs);
      // Pause the game while it cannot be drawn.
      if (!this.display.canDraw) interrupt();
      const { width, height, zoom, pixelRatio } = this.display.fitWindow();
      try {
        listener.frame(nowMs - this.frozenMs, width, height, zoom, pixelRatio);
      } catch (error) {
        this.onFault?.(error);
        throw error;
      }
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }

  show(screen: Screen, scene: Scene, mix: Mix): void {
    const textRenderer = this.textMetrics;
    const layout = this.layoutOf(screen, textRenderer);
    textRenderer.beginFrame(this.display.zoomFor(scene, true));
    textRenderer.writeTexts(scene);
    const { paintContext } = this;
    paintContext.list = scene.overlay;
    // The start page shows one possible board after another.
    const isWaiting = screen.name === 'paused' || (screen.layout === 'dialog' && screen.name !== 'start');
    const isAtRest = isWaiting && this.nowMs - this.focusedAtMs > MENU_REST_MS;
    paintContext.timeMs = scene.preferences.reducesMotion || isAtRest ? 0 : Math.floor(this.nowMs);
    paintContext.caret = this.dom.caret;
    paintContext.hovered = this.dom.hovered;
    paintContext.scroll = this.dom.scroller.offset;
    for (let index = 0; index < scene.notes.length; index++)
      paintNote(paintContext, scene, scene.notes[index]);
    if (this.camera.wantsFrame) {
      this.display.draw(scene, this.nowMs);
      this.camera.takeFrame();
    }
    paintScreen(paintContext, scene, layout);
    this.devices.show(paintContext, scene);
    this.display.hasFineText = textRenderer.hasFineText;
    // A clip gets a frame only when one is drawn.
    if (this.camera.isRecording) this.display.invalidate();
    this.hasDrawn = this.display.drawIfChanged(scene, this.nowMs);
    this.audio.play(scene.sounds, mix, this.nowMs);
  }

  async shareLink(parameters: LinkParameters): Promise<void> {
    await copyText(linkTo(parameters));
  }

  followLink(parameters: LinkParameters): void {
    location.assign(linkTo(parameters));
  }

  askForFile(): void {
    askForFile((message) => this.send(message));
  }

  offerFile(name: string, content: Uint8Array | string): void {
    download(name, content);
  }

  date(): number {
    return Date.now();
  }

  now(): number {
    return performance.now();
  }

  /** A new atlas may hold other fonts. */
  get textMetrics(): TextRenderer {
    const { paintContext, display } = this;
    if (paintContext.textRenderer.atlas !== display.atlas)
      paintContext.textRenderer = new TextRenderer(display.atlas);
    return paintContext.textRenderer;
  }

  get drawCalls(): number {
    return this.display.drawCalls;
  }

  get gpuMs(): number | undefined {
    return this.display.gpuTimer.read();
  }

  randomSeed(): string {
    const bytes = crypto.getRandomValues(new Uint8Array(SEED_LENGTH));
    return Array.from(bytes, (byte) => SEED_LETTERS[byte % SEED_LETTERS.length]).join('');
  }

  private send(message: DriverMessage): void {
    if (message.kind === 'control') this.audio.unlock();
    try {
      this.listener?.message(message);
    } catch (error) {
      this.onFault?.(error);
      throw error;
    }
  }

  /** Lays the screen out again only when it, the window or the fonts have changed. */
  private layoutOf(screen: Screen, textRenderer: TextRenderer): Layout {
    const { viewport } = this.display;
    const { laidOut } = this;
    if (
      laidOut?.layout.screen === screen &&
      laidOut.viewport === viewport &&
      laidOut.textRenderer === textRenderer
    )
      return laidOut.layout;
    const layout = keepStill(layOut(screen, textRenderer, viewport), laidOut?.layout);
    const before = laidOut?.layout.screen;
    if (screen.stage !== before?.stage || screen.focus !== before.focus) this.focusedAtMs = this.nowMs;
    this.laidOut = { layout, viewport, textRenderer };
    describePage(screen.deviceConfig.language);
    this.dom.show(layout);
    this.devices.applyLayout(layout);
    return layout;
  }
}

import { randomInt } from 'node:crypto';
import { InputError, messageOf } from '../../core/input-error.ts';
import type { Scene } from '../../scene/scene.ts';
import { CHARACTER } from '../../scene/text/text-screen.ts';
import type { Driver, DriverListener } from '../../shell/driver.ts';
import type { DriverMessage, LinkParameters } from '../../shell/driver-messages.ts';
import type { Screen } from '../../shell/screen.ts';
import type { Storage } from '../../shell/storage/storage.ts';
import { news } from '../../shell/ui/notice.ts';
import { t } from '../../text/messages.ts';
import { TextCamera } from './camera.ts';
import { Canvas } from './canvas.ts';
import { TerminalMetrics } from './characters.ts';
import type { ColourDepth } from './colours.ts';
import { Differ } from './differ.ts';
import { commandFor } from './files.ts';
import { InputHandler } from './input-handler.ts';
import { type Input, InputReader } from './input-reader.ts';
import { Menu } from './menu/menu.ts';
import type { GlyphStyles } from './scene/glyph-styles.ts';
import { paintScene } from './scene/paint.ts';
import type { Terminal } from './terminal.ts';
import { writeNewFile } from './write-file.ts';

const FRAME_MS = { moving: 16, still: 50 };
/** With no input and no change for this long, frames come more slowly. */
const IDLE_AFTER_MS = 1000;
/** How long the rest of a sequence may take to come. After that, a lone escape character is the Esc key. */
const TIMEOUT_MS = { sequence: 40, paste: 1000 };
const SEED = { letters: 'bcdfghjkmnpqrtvwxz234679', length: 6 };

/**
 * Runs the game in a terminal, without sound. Each frame, the scene and the menu are painted onto a Canvas of
 * characters, and Differ writes only what changed. What the terminal sends is parsed by InputReader, and
 * InputHandler turns it into the shell's messages.
 */
export class TerminalDriver implements Driver {
  readonly storage: Storage;
  readonly camera: TextCamera;
  readonly textScreen = { hearsReleases: false };
  readonly textMetrics = new TerminalMetrics();
  readonly preferredLanguages = [new Intl.DateTimeFormat().resolvedOptions().locale];
  /** 1 if the last frame wrote anything to the terminal. */
  drawCalls = 0;
  /** The pack that is on, for the command that a link becomes. */
  packPath: string | undefined;
  /** The paths of the files that were written for the player. */
  readonly exported: string[] = [];
  private readonly terminal: Terminal;
  private readonly differ: Differ;
  private readonly reader = new InputReader();
  private readonly styles: GlyphStyles;
  private readonly menu: Menu;
  private readonly inputHandler: InputHandler;
  private canvas = new Canvas(0, 0);
  private listener: DriverListener | undefined;
  private shown: { readonly screen: Screen; readonly scene: Scene } | undefined;
  private lastActivityMs = 0;
  private frameTimer: NodeJS.Timeout | undefined;
  private readerTimer: NodeJS.Timeout | undefined;

  constructor(terminal: Terminal, storage: Storage, depth: ColourDepth, styles: GlyphStyles) {
    this.styles = styles;
    this.menu = new Menu(styles);
    this.inputHandler = new InputHandler(this.menu, this.textScreen, (message) => this.send(message));
    this.terminal = terminal;
    this.storage = storage;
    this.differ = new Differ(depth);
    this.camera = new TextCamera(depth, (name, content) => this.offerFile(name, content));
  }

  start(listener: DriverListener): void {
    this.listener = listener;
  }

  /** Takes what the terminal has sent. */
  read(chunk: string): void {
    const { reader } = this;
    clearTimeout(this.readerTimer);
    this.handle(reader.read(chunk));
    if (!reader.isWaiting) return;
    const timeoutMs = reader.isPasting ? TIMEOUT_MS.paste : TIMEOUT_MS.sequence;
    this.readerTimer = setTimeout(() => this.handle(reader.flush()), timeoutMs).unref();
  }

  /** Also restarts the frame loop, which stops whenever the terminal is released. */
  redraw(): void {
    this.differ.forget();
    this.scheduleFrame(0);
  }

  show(screen: Screen, scene: Scene): void {
    this.shown = { screen, scene };
    if (screen.name === 'farewell') this.terminal.close();
  }

  async shareLink(parameters: LinkParameters): Promise<void> {
    const command = commandFor({ ...parameters, ...(this.packPath && { pack: this.packPath }) });
    this.terminal.write(`\x1b]52;c;${Buffer.from(command).toString('base64')}\x07`);
    // A terminal never confirms a copy, so the command is shown too, after the shell's own notice.
    setImmediate(() => this.send(news(t('terminal-copied', { command }))));
  }

  followLink(): void {
    this.notify(t('terminal-no-bench'));
  }

  openWorkshop(): void {
    this.notify(t('terminal-no-workshop'));
  }

  askForFile(): void {
    this.inputHandler.askForFile();
  }

  offerFile(name: string, content: Uint8Array | string): void {
    try {
      const path = writeNewFile('.', name, content);
      this.exported.push(path);
      this.send(news(t('terminal-written', { path })));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notify(messageOf(error));
    }
  }

  date(): number {
    return Date.now();
  }

  now(): number {
    return performance.now();
  }

  randomSeed(): string {
    return Array.from({ length: SEED.length }, () => SEED.letters[randomInt(SEED.letters.length)]).join('');
  }

  private send(message: DriverMessage): void {
    this.listener?.message(message);
  }

  private notify(notice: string): void {
    this.send({ kind: 'notify', notice });
  }

  private handle(inputs: readonly Input[]): void {
    // One time for all, or the work between two keys that were typed ahead would look like a held key's rhythm.
    const arrivedMs = this.now();
    for (const input of inputs) {
      if (input.kind === 'key' && input.withControl && input.action === 'press') {
        if (input.code === 'KeyC') this.terminal.close('SIGINT');
        else if (input.code === 'KeyZ') void this.terminal.suspend();
        else if (input.code === 'KeyL') this.redraw();
      }
      this.inputHandler.handle(input, arrivedMs);
      // Keys may come faster than frames, and each must act on the screen that the previous one led to.
      if (input.kind !== 'mouse' || input.action !== 'move') this.advance();
    }
    if (this.isIdle) this.scheduleFrame(0);
    this.lastActivityMs = this.now();
  }

  private get isIdle(): boolean {
    return this.now() - this.lastActivityMs > IDLE_AFTER_MS;
  }

  private scheduleFrame(delayMs: number): void {
    clearTimeout(this.frameTimer);
    this.frameTimer = setTimeout(() => this.frame(), delayMs).unref();
  }

  private advance(): void {
    const { columns, rows } = this.terminal.size;
    if (columns !== this.canvas.columns || rows !== this.canvas.rows) this.canvas = new Canvas(columns, rows);
    this.listener?.frame(this.now(), columns * CHARACTER.width, rows * CHARACTER.height, 1);
    if (this.shown) this.menu.arrange(this.inputHandler.filePrompt ?? this.shown.screen, columns, rows);
    this.inputHandler.reportLines();
  }

  private frame(): void {
    if (!this.terminal.isActive) return;
    const startedMs = this.now();
    this.advance();
    const { canvas, shown } = this;
    if (!shown) return;
    canvas.clear();
    paintScene(canvas, this.styles, shown.scene);
    this.camera.take(canvas);
    this.menu.paint(canvas);
    const output = this.differ.update(canvas);
    this.terminal.write(output);
    this.drawCalls = output === '' ? 0 : 1;
    if (output !== '') this.lastActivityMs = startedMs;
    this.scheduleFrame(
      Math.max(1, (this.isIdle ? FRAME_MS.still : FRAME_MS.moving) - (this.now() - startedMs)),
    );
  }
}

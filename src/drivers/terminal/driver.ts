import { randomInt } from 'node:crypto';
import { InputError } from '../../core/input-error.ts';
import type { Scene } from '../../scene/scene.ts';
import { CHARACTER } from '../../scene/text-screen.ts';
import type { Driver, DriverListener, DriverMessage, LinkParameters, Storage } from '../../shell/driver.ts';
import type { Screen } from '../../shell/screen.ts';
import { TextCamera } from './camera.ts';
import { Canvas } from './canvas.ts';
import type { ColourDepth } from './colours.ts';
import { Differ } from './differ.ts';
import { commandFor } from './files.ts';
import { Hands } from './hands.ts';
import { type Input, InputReader } from './input.ts';
import { Menu } from './menu/menu.ts';
import { paintScene } from './scene/paint.ts';
import type { Terminal } from './terminal.ts';
import { writeNewFile } from './write-file.ts';

const FRAME_MS = { moving: 16, still: 50 };
/** With no input and no change for this long, frames come more slowly. */
const STILL_AFTER_MS = 1000;
/** How long the rest of a sequence may take to come. After that, a lone escape character is the Esc key. */
const PATIENCE_MS = { sequence: 40, paste: 1000 };
const SEED = { letters: 'bcdfghjkmnpqrtvwxz234679', length: 6 };

/** Shows the shell as text. It has no sound. */
export class TerminalDriver implements Driver {
  readonly storage: Storage;
  readonly camera: TextCamera;
  readonly textScreen = { hearsReleases: false };
  /** Writes to the terminal. */
  drawCalls = 0;
  /** The paths of the files that were written for the player. */
  readonly exported: string[] = [];
  private readonly terminal: Terminal;
  private readonly differ: Differ;
  private readonly reader = new InputReader();
  private readonly menu = new Menu();
  private readonly hands = new Hands(this.menu, this.textScreen, (message) => this.send(message));
  private canvas = new Canvas(0, 0);
  private listener: DriverListener | undefined;
  private shown: { readonly screen: Screen; readonly scene: Scene } | undefined;
  private stirredAtMs = 0;
  private frameTimer: NodeJS.Timeout | undefined;
  private readerTimer: NodeJS.Timeout | undefined;

  constructor(terminal: Terminal, storage: Storage, depth: ColourDepth) {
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
    this.obey(reader.read(chunk));
    if (!reader.isWaiting) return;
    const patienceMs = reader.isPasting ? PATIENCE_MS.paste : PATIENCE_MS.sequence;
    this.readerTimer = setTimeout(() => this.obey(reader.giveUp()), patienceMs).unref();
  }

  /** Also starts the frames, which stop whenever the terminal is given back. */
  redraw(): void {
    this.differ.forget();
    this.scheduleFrame(0);
  }

  show(screen: Screen, scene: Scene): void {
    this.shown = { screen, scene };
    if (screen.name === 'farewell') this.terminal.close();
  }

  async shareLink(parameters: LinkParameters): Promise<void> {
    const command = commandFor(parameters);
    this.terminal.write(`\x1b]52;c;${Buffer.from(command).toString('base64')}\x07`);
    // No terminal says whether it took the text, so the player must be able to read it, after the shell's own notice.
    setImmediate(() => this.notify(`Sent to the clipboard: ${command}`));
  }

  followLink(): void {
    this.notify('In a terminal, the benchmarks are "deepfuse bench".');
  }

  openWorkshop(): void {
    this.notify('The workshop needs a browser: run "deepfuse serve".');
  }

  askForFile(): void {
    this.hands.askForFile();
  }

  offerFile(name: string, content: Uint8Array | string): void {
    try {
      const path = writeNewFile('.', name, content);
      this.exported.push(path);
      this.notify(`Written to ${path}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notify(error.message);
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

  private obey(inputs: readonly Input[]): void {
    for (const input of inputs) {
      if (input.kind === 'key' && input.withControl && input.action === 'press') {
        if (input.code === 'KeyC') this.terminal.close('SIGINT');
        else if (input.code === 'KeyZ') void this.terminal.suspend();
        else if (input.code === 'KeyL') this.redraw();
      }
      this.hands.obey(input);
      // Keys may come faster than frames, and each must meet the screen that the one before it led to.
      if (input.kind !== 'mouse' || input.action !== 'move') this.advance();
    }
    if (this.isStill) this.scheduleFrame(0);
    this.stirredAtMs = this.now();
  }

  private get isStill(): boolean {
    return this.now() - this.stirredAtMs > STILL_AFTER_MS;
  }

  private scheduleFrame(delayMs: number): void {
    clearTimeout(this.frameTimer);
    this.frameTimer = setTimeout(() => this.frame(), delayMs).unref();
  }

  private advance(): void {
    const { columns, rows } = this.terminal.size;
    if (columns !== this.canvas.columns || rows !== this.canvas.rows) this.canvas = new Canvas(columns, rows);
    this.listener?.frame(this.now(), columns * CHARACTER.width, rows * CHARACTER.height, 1);
    if (this.shown) this.menu.arrange(this.hands.filePrompt ?? this.shown.screen, columns, rows);
    this.hands.reportLines();
  }

  private frame(): void {
    if (!this.terminal.isTaken) return;
    const startedMs = this.now();
    this.advance();
    const { canvas, shown } = this;
    if (!shown) return;
    canvas.clear();
    paintScene(canvas, shown.scene);
    this.camera.take(canvas);
    this.menu.paint(canvas);
    const output = this.differ.update(canvas);
    this.terminal.write(output);
    this.drawCalls = output === '' ? 0 : 1;
    if (output !== '') this.stirredAtMs = startedMs;
    this.scheduleFrame(
      Math.max(1, (this.isStill ? FRAME_MS.still : FRAME_MS.moving) - (this.now() - startedMs)),
    );
  }
}

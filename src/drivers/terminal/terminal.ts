import { constants } from 'node:os';
import { InputError } from '../../core/input-error.ts';

/** The alternate screen, mouse buttons and motion in SGR form, focus events, and bracketed paste. */
const MODES = [1049, 1000, 1002, 1003, 1006, 1004, 2004];
/** Asks for the kitty keyboard protocol, with releases, key positions and text, and then whether it is supported. */
const KITTY = { on: '\x1b[>31u\x1b[?u', off: '\x1b[<u' };
const CURSOR_AND_WRAP = { off: '\x1b[?25l\x1b[?7l', on: '\x1b[?7h\x1b[?25h' };
const ENTER_SEQUENCE = MODES.map((mode) => `\x1b[?${mode}h`).join('') + CURSOR_AND_WRAP.off + KITTY.on;
const LEAVE_SEQUENCE = `${KITTY.off}\x1b[0m${CURSOR_AND_WRAP.on}${MODES.map((mode) => `\x1b[?${mode}l`)
  .reverse()
  .join('')}`;

const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** If the process is still running this long after SIGTSTP, no shell has job control over it. */
const STOP_MS = 100;
const USUAL_SIZE = { columns: 80, rows: 24 };

export interface TerminalListener {
  read(chunk: string): void;
  /** Whatever was on the screen may be gone, so everything must be drawn again. */
  redraw(): void;
  /** Resolves once all that the player would miss is stored. */
  save(): Promise<void>;
}

/**
 * Puts the process's terminal in raw mode. However the process stops, it first saves, and then restores the
 * terminal.
 */
export class Terminal {
  /**
   * Settles once the terminal has been restored for good: with the exit code, or with the error that ended the
   * game.
   */
  readonly closed: Promise<number>;
  isActive = false;
  private listener: TerminalListener | undefined;
  private isClosing = false;
  private settle = { resolve: (_: number): void => {}, reject: (_: unknown): void => {} };
  private readonly onStopSignal = (): void => void this.suspend(process.pid);

  constructor() {
    if (!process.stdin.isTTY || !process.stdout.isTTY)
      throw new InputError(
        'play needs a terminal, and none is attached. To play without one, see "deepfuse sim"',
      );
    if (process.env.TERM === 'dumb')
      throw new InputError('play needs a terminal that can move its cursor, and TERM is "dumb"');
    this.closed = new Promise((resolve, reject) => (this.settle = { resolve, reject }));
  }

  get size(): { readonly columns: number; readonly rows: number } {
    const { columns, rows } = process.stdout;
    return columns > 0 && rows > 0 ? { columns, rows } : USUAL_SIZE;
  }

  open(listener: TerminalListener): void {
    const { stdin, stdout } = process;
    this.listener = listener;
    for (const signal of FATAL_SIGNALS) process.on(signal, () => this.close(signal));
    process.on('uncaughtException', (error) => this.finish(() => this.settle.reject(error)));
    process.on('exit', () => this.restore());
    if (process.platform !== 'win32')
      process.on('SIGTSTP', this.onStopSignal).on('SIGCONT', () => this.enterRawMode());
    // The window was closed, or the line dropped. Nothing may exit before the game is saved.
    const hangUp = (): void => this.close('SIGHUP');
    stdout.removeAllListeners('error').on('error', hangUp);
    stdout.on('resize', () => listener.redraw());
    stdin.setEncoding('utf8').on('error', hangUp).on('end', hangUp);
    stdin.on('data', (chunk: string) => this.isClosing || listener.read(chunk));
    this.enterRawMode();
  }

  write(text: string): void {
    if (this.isActive && text !== '') process.stdout.write(text);
  }

  close(signal?: NodeJS.Signals): void {
    this.finish(() => this.settle.resolve(signal ? 128 + constants.signals[signal] : 0));
  }

  /** Stops the whole job unless a process is named, as Ctrl-Z would. */
  async suspend(pid = 0): Promise<void> {
    if (process.platform === 'win32' || !this.isActive) return;
    await this.listener?.save();
    this.restore();
    process.off('SIGTSTP', this.onStopSignal);
    process.kill(pid, 'SIGTSTP');
    setTimeout(() => {
      process.on('SIGTSTP', this.onStopSignal);
      if (!this.isActive) this.enterRawMode();
    }, STOP_MS);
  }

  private async finish(report: () => void): Promise<void> {
    if (this.isClosing) return;
    this.isClosing = true;
    try {
      await this.listener?.save();
    } catch (error) {
      this.settle.reject(error);
    }
    this.restore();
    report();
  }

  private enterRawMode(): void {
    if (this.isClosing) return;
    // After SIGSTOP, which cannot be caught, the shell has reset the terminal behind our back.
    this.restore();
    process.stdin.setRawMode(true).resume();
    this.isActive = true;
    this.write(ENTER_SEQUENCE);
    // The window may have changed while another job had it.
    if (process.platform !== 'win32') process.kill(process.pid, 'SIGWINCH');
    this.listener?.redraw();
  }

  private restore(): void {
    if (!this.isActive) return;
    this.write(LEAVE_SEQUENCE);
    this.isActive = false;
    process.stdin.setRawMode(false).pause();
  }
}

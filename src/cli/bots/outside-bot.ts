// A module or a command, in a process of its own for one game. Both are sent a line of JSON for each decision, and
// answer with a line. A command uses its standard input and output. A module's host uses descriptor 3, so the
// module may print as it likes, and its lines are HostMessages.

import type { Duplex, Readable, Writable } from 'node:stream';
import { messageOf, printable, quote } from '../../core/input-error.ts';
import { builtPath } from '../open-pack.ts';
import type { BotSpec } from './bot-list.ts';
import { Deadline } from './deadline.ts';
import type { CopyMessage, HostMessage } from './host-messages.ts';
import { ProcessGroup } from './process-group.ts';

/** Added to the first decision, and to the one that first asks for a copy, since both load code. */
const STARTUP_MS = 5000;
/** For a bot to write its files and exit, once its input has closed. */
const GRACE_MS = 250;
/** For a bot's last words, which may arrive after word of its exit. */
const LAST_WORDS_MS = 100;
const KILOBYTE = 1024;
const MOST_PRINTED_A_DECISION = 1024 * KILOBYTE;
const MOST_SHOWN_A_GAME = 256 * KILOBYTE;
const LONGEST_LINE = 4 * KILOBYTE;
/** So that very short lines cannot fill the screen either. */
const LINE_COST = 32;
const LONGEST_CAUSE = 200;
const MOST_UNREAD = 16 * 1024 * KILOBYTE;

/** The cause of a fault. It follows the bot's name, as in "threw an error". */
export class BotFault extends Error {}

export interface BotServices {
  readonly turnMs: number;
  /** Takes each line that the bot prints. */
  print(line: string): void;
  copy(isFirst: boolean): CopyMessage;
}

interface Question {
  resolve(answer: string): void;
  reject(fault: BotFault): void;
  readonly timer: Deadline;
}

export class OutsideBot {
  private readonly isModule: boolean;
  private readonly services: BotServices;
  private readonly group: ProcessGroup;
  private readonly input: Writable | undefined;
  private question: Question | undefined;
  private fault: BotFault | undefined;
  private ended: Promise<void> | undefined;
  private questions = 0;
  private copies = 0;
  private printed = 0;
  private shown = 0;
  private lastPrinted = '';
  /** A line that came before the first question was put. */
  private earlyAnswer: string | undefined;

  constructor({ kind, source }: BotSpec, services: BotServices) {
    this.isModule = kind === 'module';
    this.services = services;
    // Python would otherwise hold back an answer that is printed without a flush.
    const env = { ...process.env, PYTHONUNBUFFERED: '1' };
    this.group = this.isModule
      ? new ProcessGroup(process.execPath, [builtPath('cli-module-host.js'), source], {
          stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
        })
      : new ProcessGroup(source, [], { shell: true, env });
    const { child } = this.group;
    const channel = child.stdio?.[3] as Duplex | undefined;
    this.input = channel ?? child.stdin ?? undefined;
    this.readLines(channel ?? child.stdout, (line) => this.takeLine(line));
    for (const stream of channel ? [child.stdout, child.stderr] : [child.stderr])
      this.readLines(stream, (line) => this.show(line));
    child.on('error', (error) => this.fail(`could not be started: ${error.message}`));
    child.on('exit', (code, signal) => {
      const report = (): void =>
        this.fail(
          `${signal ? `was killed by ${signal}` : `exited with code ${code}`}${this.lastPrinted && `, after printing: ${this.lastPrinted}`}`,
        );
      child.on('close', report);
      setTimeout(report, LAST_WORDS_MS).unref();
    });
  }

  /** Resolves to the bot's answer, or rejects with a BotFault. */
  ask(observation: unknown): Promise<string> {
    return new Promise((resolve, reject) => {
      if ((this.input?.writableLength ?? 0) > MOST_UNREAD) this.fail('does not read its input');
      if (this.fault) return reject(this.fault);
      const { turnMs } = this.services;
      const isFirst = this.questions++ === 0;
      const limit = isFirst ? `${turnMs} ms, and ${STARTUP_MS} more to start` : `${turnMs} ms`;
      const hint = isFirst && !this.isModule ? '. Does it flush its output after each line?' : '';
      const timer = new Deadline(() => this.fail(`timed out: no answer within ${limit}${hint}`));
      this.question = { resolve, reject, timer };
      this.printed = 0;
      this.send(observation);
      timer.extend(turnMs + (isFirst ? STARTUP_MS : 0));
      if (isFirst && this.earlyAnswer !== undefined) this.answer(this.earlyAnswer);
    });
  }

  /** It is safe to call this twice. */
  end(): Promise<void> {
    const graceMs = this.fault ? 0 : GRACE_MS;
    this.fail('was stopped');
    this.input?.end();
    this.ended ??= this.group.end(graceMs);
    return this.ended;
  }

  private send(message: unknown): void {
    this.input?.write(`${JSON.stringify(message)}\n`);
  }

  private fail(cause: string): void {
    this.fault ??= new BotFault(cause);
    this.question?.timer.cancel();
    this.question?.reject(this.fault);
    this.question = undefined;
  }

  /** Leaves out blank lines. `trim` also takes off a BOM. */
  private readLines(stream: Readable | null, take: (line: string) => void): void {
    let rest = '';
    const takeFilled = (line: string): void => {
      if (line.trim() !== '') take(line.trimEnd());
    };
    stream?.setEncoding('utf8').on('data', (chunk: string) => {
      this.printed += chunk.length;
      if (this.printed > MOST_PRINTED_A_DECISION) {
        this.fail('flooded its output: over 1 MB for one decision');
        stream.destroy();
        return;
      }
      const lines = (rest + chunk).split(/[\r\n]/);
      rest = lines.pop() ?? '';
      for (const line of lines) takeFilled(line);
    });
    stream?.on('end', () => takeFilled(rest));
  }

  private show(line: string): void {
    const text = printable(line.slice(0, LONGEST_LINE).replaceAll('\t', '  '));
    this.lastPrinted = text.trim().slice(0, LONGEST_CAUSE);
    if (this.shown > MOST_SHOWN_A_GAME) return;
    this.shown += text.length + LINE_COST;
    this.services.print(
      this.shown > MOST_SHOWN_A_GAME ? '(the rest of what it prints in this game is left out)' : text,
    );
  }

  private takeLine(line: string): void {
    if (this.fault) return;
    if (this.isModule) this.takeMessage(line);
    else this.answer(line);
  }

  private takeMessage(line: string): void {
    try {
      const message: HostMessage = JSON.parse(line);
      if ('action' in message) this.answer(message.action);
      else if ('fault' in message) this.fail(printable(message.fault));
      else {
        const isFirst = this.copies++ === 0;
        if (isFirst) this.question?.timer.extend(STARTUP_MS);
        this.send(this.services.copy(isFirst));
      }
    } catch (error) {
      this.fail(`could not be served: ${printable(messageOf(error))}`);
    }
  }

  private answer(line: string): void {
    const { question } = this;
    if (question) {
      this.question = undefined;
      question.timer.cancel();
      question.resolve(line);
    } else if (this.questions === 0 && this.earlyAnswer === undefined) this.earlyAnswer = line;
    else
      this.fail(
        `flooded its output: it wrote ${quote(line)} unasked. Write one line a decision, and notes to standard error`,
      );
  }
}

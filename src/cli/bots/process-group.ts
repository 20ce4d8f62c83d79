// Runs a bot so that it, and whatever it starts, ends with its game, or with this process however that ends.

import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';

const HAS_GROUPS = process.platform !== 'win32';
/** It reads the group's number, and then waits for its input to close, which even a SIGKILL of its parent does. */
const WATCHDOG = 'read group && { read _; kill -s KILL -- "-$group"; }';

function endOf(child: ChildProcess): Promise<unknown> {
  return new Promise((resolve) => child.once('exit', resolve).on('error', resolve));
}

export class ProcessGroup {
  readonly child: ChildProcess;
  private readonly watchdog: ChildProcess | undefined;
  private readonly childEnded: Promise<unknown>;
  private readonly watchdogEnded: Promise<unknown> | undefined;

  constructor(command: string, args: readonly string[], options: SpawnOptions) {
    this.watchdog = HAS_GROUPS
      ? spawn('/bin/sh', ['-c', WATCHDOG], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] })
      : undefined;
    this.watchdogEnded = this.watchdog && endOf(this.watchdog);
    this.child = spawn(command, args, { ...options, detached: HAS_GROUPS, windowsHide: true });
    this.childEnded = endOf(this.child);
    // A write to a process that has gone fails, and its end is reported by other means.
    for (const stream of [this.watchdog?.stdin, ...(this.child.stdio ?? [])]) stream?.on('error', () => {});
    if (this.child.pid !== undefined) this.watchdog?.stdin?.write(`${this.child.pid}\n`);
  }

  /** Gives the first process so long to end by itself, and then kills them all. */
  async end(graceMs: number): Promise<void> {
    const { pid, stdio = [] } = this.child;
    await Promise.race([this.childEnded, setTimeout(graceMs, undefined, { ref: false })]);
    if (pid !== undefined) this.kill(pid);
    this.watchdog?.kill('SIGKILL');
    await Promise.all([this.childEnded, this.watchdogEnded]);
    for (const stream of [this.watchdog?.stdin, ...stdio]) stream?.destroy();
  }

  private kill(pid: number): void {
    try {
      if (HAS_GROUPS) process.kill(-pid, 'SIGKILL');
      else if (this.child.exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    } catch {
      // They have all ended already.
    }
  }
}

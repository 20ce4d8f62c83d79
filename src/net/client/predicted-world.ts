import { restoreSnapshot } from '../../ecs/snapshot.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import type { Events } from '../../engine/events.ts';
import type { Game } from '../../engine/game.ts';
import type { Inputs } from '../../engine/mode.ts';
import { startAgain } from '../../engine/replay/replay.ts';
import type { OnlineSupport } from '../../modes/online.ts';
import { type InputCommand, InputQueue, releasePresses } from '../input-queue.ts';
import { redact } from '../secrets.ts';
import type { ConfirmedWorld } from './confirmed-world.ts';

/**
 * The world that is drawn: the confirmed one, stepped ahead with our own inputs, assuming that the others' do not
 * change.
 */
export class PredictedWorld {
  readonly world: AnyWorld;
  /** The events of the last tick. */
  readonly events: Events;
  private readonly game: Game;
  private readonly online: OnlineSupport<never>;
  private readonly inputs: Inputs;
  private readonly queue: InputQueue;
  /** Sent, and not yet applied by the server. */
  private unapplied: InputCommand[] = [];

  constructor(online: OnlineSupport<never>, confirmed: Game, ownSeats: readonly number[]) {
    const { rules } = confirmed;
    this.online = online;
    this.game = startAgain(confirmed, false);
    this.world = this.game.world;
    this.events = this.game.events;
    this.world.isPrediction = true;
    this.inputs = new Uint32Array(rules.seats);
    this.queue = new InputQueue(ownSeats, online.pressBits, rules.ticksPerSecond);
  }

  get tick(): number {
    return this.world.state.tick;
  }

  add(command: InputCommand): void {
    this.unapplied.push(command);
    this.queue.waiting.push(command);
  }

  forgetUpTo(serial: number): void {
    this.unapplied = this.unapplied.filter((command) => command.serial > serial);
  }

  restartFrom({ world, inputs }: ConfirmedWorld): void {
    restoreSnapshot(this.world, world.words);
    this.inputs.set(inputs);
    this.queue.waiting.splice(0, Infinity, ...this.unapplied);
  }

  step(): void {
    releasePresses(this.inputs, this.online.pressBits);
    this.queue.apply(this.tick + 1, this.inputs);
    this.events.clear();
    this.game.mode.step(this.world, this.inputs, this.events);
    if (this.online.hasSecrets) redact(this.world);
  }
}

import { InputError } from '../../core/input-error.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import type { Rules } from '../../engine/mode.ts';
import type { Setup } from '../../engine/setup.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import type { MatchRoster, View, ViewHistory } from '../../scene/view.ts';
import type { PlayerName } from '../../text/player-names.ts';
import { UPDATE_INTERVAL_MS } from '../limits.ts';
import { type Ack, type Batch, type Snapshot, writeInputCommand, writeJson } from '../wire.ts';
import { ConfirmedWorld } from './confirmed-world.ts';
import { EventDeduplicator } from './event-deduplicator.ts';
import { LeadEstimator } from './lead-estimator.ts';
import { PlaybackClock } from './playback-clock.ts';
import { PredictedWorld } from './predicted-world.ts';

/** An unchanged input is sent again this often, to show that the player is there and to measure latency. */
const REPEAT_MS = 200;
/** A hidden tab gets no frames. Ticks older than this are run unseen, so that they do not pile up. */
const LONGEST_BACKLOG_SECONDS = 1.5;

type SeatBits = Pick<Batch, 'botSeats' | 'goneSeats'>;

/** Shows a match, and supplies this client's input. */
export interface MatchPresenter
  extends Pick<View, 'beforeTick' | 'react'>,
    Pick<ViewHistory, 'smoothRollback'> {
  /** The input words of the client's own seats, for the coming tick. */
  words(): readonly number[];
}

/**
 * A match as one client sees it. It predicts ahead of the server. Whenever confirmed ticks arrive it rolls back:
 * it restores the confirmed world, and steps forward again with the inputs that the server has not applied yet.
 */
export class LiveMatch implements MatchRoster {
  readonly definition: OnlineDefinition;
  readonly serial: number;
  /** In a mode with secrets, its seed is empty. */
  readonly setup: Setup;
  readonly rules: Rules;
  /** By seat: those who began the match. */
  readonly players: readonly PlayerName[];
  readonly ownSeats: readonly number[];
  confirmed: ConfirmedWorld;
  /** The players, less those for whom a bot has taken over. */
  names: readonly PlayerName[];
  botSeats = 0;
  /** Whether this client has seen a bot play any seat in earnest. */
  hasHadBots = false;
  isFastForward = false;
  /** How often a hash has differed from the server's. */
  resyncs = 0;
  private goneSeats = 0;
  private readonly pressBits: number;
  private readonly send: (bytes: Uint8Array) => void;
  private readonly predicted: PredictedWorld;
  private readonly shownEvents: EventDeduplicator;
  private readonly lead: LeadEstimator;
  private readonly clock: PlaybackClock;
  /** For each of the client's own seats, if the mode aims its words. */
  private readonly aimers: readonly (((word: number) => number) | undefined)[];
  private held: readonly number[];
  private sent = { serial: 0, atMs: -Infinity };
  private nowMs = 0;
  private pace = 1;
  /** The confirmed world has advanced since the prediction was last restarted from it. */
  private isStale = false;

  constructor(definition: OnlineDefinition, snapshot: Snapshot, send: (bytes: Uint8Array) => void) {
    const { header } = snapshot;
    this.definition = definition;
    this.serial = header.serial;
    this.players = this.names = header.names;
    this.ownSeats = header.ownSeats;
    this.confirmed = new ConfirmedWorld(definition, snapshot);
    this.setup = this.confirmed.game.setup;
    this.rules = this.confirmed.game.rules;
    const { seats, ticksPerSecond } = this.rules;
    if (this.ownSeats.some((seat) => seat >= seats))
      throw new InputError('it gives a seat that the match lacks');
    this.pressBits = definition.online.pressBits;
    this.held = this.ownSeats.map(() => definition.online.stopWord);
    this.send = send;
    this.predicted = new PredictedWorld(definition.online, this.confirmed.game, this.ownSeats);
    this.shownEvents = new EventDeduplicator(ticksPerSecond, definition.online.subjectOf);
    // With no rival to guess at, a longer lead costs little, and a dodge then counts in the tick that it was made in.
    this.lead = new LeadEstimator(ticksPerSecond, definition.online.isCooperative ? UPDATE_INTERVAL_MS : 0);
    this.clock = new PlaybackClock(ticksPerSecond);
    this.restart(header);
    this.predicted.restartFrom(this.confirmed);
    this.aimers = this.ownSeats.map((seat) => definition.online.aimInputs?.(this.world, seat));
  }

  /** The world to draw. */
  get world(): AnyWorld {
    return this.predicted.world;
  }

  /** Whether the world to draw is the final one. */
  get isOver(): boolean {
    return this.confirmed.isOver && !this.isStale;
  }

  /** How far the present lies past the last tick, from 0 to 1. */
  get fraction(): number {
    return this.clock.at % 1;
  }

  /** Takes a snapshot, after a desync or on a new connection. */
  restore(snapshot: Snapshot): void {
    const confirmed = new ConfirmedWorld(this.definition, snapshot);
    if (
      confirmed.world.words.length !== this.world.words.length ||
      confirmed.inputs.length !== this.rules.seats
    )
      throw new InputError('its world is not that of the match');
    this.confirmed = confirmed;
    this.restart(snapshot.header);
  }

  receive(batch: Batch, { applied, received }: Ack): void {
    const { confirmed, lead, rules } = this;
    if (confirmed.isDesynced) return;
    const isWaiting = batch.ticks.length === 0 && rules.ticksPerSecond * UPDATE_INTERVAL_MS >= 1000;
    if (isWaiting || batch.isHurried || this.isFastForward) lead.forget();
    else lead.noteReceived(received, confirmed.newestTick + 1);
    this.noteSeats(batch);
    this.isFastForward = batch.isHurried;
    this.pace = batch.isHurried
      ? Math.max(1, (batch.ticks.length * 1000) / UPDATE_INTERVAL_MS / rules.ticksPerSecond)
      : 1;
    this.predicted.forgetUpTo(applied);
    confirmed.receive(batch);
    while (confirmed.newestTick - confirmed.tick > LONGEST_BACKLOG_SECONDS * rules.ticksPerSecond)
      this.confirm();
  }

  /** Call once a frame, with the true time since the last. */
  advance(elapsedMs: number, presenter: MatchPresenter): void {
    const { confirmed, predicted, clock } = this;
    this.nowMs += elapsedMs;
    if (this.isOver) return;
    const jumps = clock.advance(elapsedMs, confirmed.newestTick, this.lead.tickAt(this.nowMs), this.pace);
    const due = Math.floor(clock.at);
    const hasConfirmedTicks = confirmed.tick < Math.min(predicted.tick, confirmed.newestTick);
    if (jumps || hasConfirmedTicks || this.isStale) {
      const rollBack = (): void => this.rollBackTo(jumps ? due - 1 : predicted.tick);
      if (presenter.smoothRollback) presenter.smoothRollback(rollBack);
      else rollBack();
    }
    this.shownEvents.flush(presenter.react);
    for (let tick = predicted.tick; tick < due && !confirmed.isOver; tick++) {
      presenter.beforeTick();
      this.sendIfChanged(presenter.words().map((word, index) => this.aimers[index]?.(word) ?? word));
      if (confirmed.tick < confirmed.newestTick) this.rollBackTo(tick + 1);
      else this.predictTick();
      this.shownEvents.flush(presenter.react);
    }
    if (this.nowMs - this.sent.atMs >= (this.lead.isUnsure ? UPDATE_INTERVAL_MS : REPEAT_MS))
      this.sendInput(this.held);
  }

  /** Runs every tick that has arrived, unseen. */
  catchUp(): void {
    while (this.confirm());
  }

  private restart(seats: SeatBits): void {
    this.noteSeats(seats);
    this.predicted.forgetUpTo(this.sent.serial);
    // The match may have waited while the client was away.
    this.lead.forget();
    this.clock.at = Math.max(this.clock.at, this.confirmed.tick);
    this.sent.atMs = -Infinity;
    this.isStale = true;
  }

  private noteSeats({ botSeats, goneSeats }: SeatBits): void {
    this.botSeats = botSeats;
    this.hasHadBots ||= goneSeats !== 0;
    if (goneSeats === this.goneSeats) return;
    this.goneSeats = goneSeats;
    this.names = this.players.map((name, seat) => (goneSeats & (1 << seat) ? '' : name));
  }

  private sendIfChanged(words: readonly number[]): void {
    if (words.some((word, index) => word !== this.held[index])) this.sendInput(words);
  }

  private sendInput(words: readonly number[]): void {
    if (words.length === 0) return;
    const command = { serial: this.sent.serial + 1, tick: this.predicted.tick + 1, words };
    this.sent = { serial: command.serial, atMs: this.nowMs };
    this.held = words.map((word) => word & ~this.pressBits);
    this.predicted.add(command);
    this.lead.noteSent(command.serial, this.nowMs);
    this.send(writeInputCommand(this.serial, command));
  }

  /** The rollback: runs the confirmed ticks up to `tick`, and predicts any that are left. */
  private rollBackTo(tick: number): void {
    const { confirmed, predicted, shownEvents } = this;
    shownEvents.rewindTo(confirmed.tick);
    while (confirmed.tick < tick && this.confirm())
      shownEvents.note(confirmed.game.events, confirmed.tick, true);
    predicted.restartFrom(confirmed);
    for (let done = predicted.tick; done < tick && !confirmed.isOver; done++) this.predictTick();
    this.isStale = false;
  }

  private confirm(): boolean {
    if (!this.confirmed.step()) return false;
    this.isStale = true;
    if (this.confirmed.isDesynced) {
      this.resyncs++;
      this.send(writeJson({ kind: 'resync' }));
    }
    return true;
  }

  private predictTick(): void {
    const { predicted } = this;
    predicted.step();
    this.shownEvents.note(predicted.events, predicted.tick, false);
  }
}

import { InputError } from '../../core/input-error.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import type { Rules } from '../../engine/mode.ts';
import type { PackedState } from '../../engine/packed-state.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import type { Company, View } from '../../scene/view.ts';
import { BEAT_MS } from '../limits.ts';
import type { MatchHeader, MatchSettings } from '../messages.ts';
import { checkTerms, rulesOf } from '../terms.ts';
import { type Batch, type Receipt, writeJson, writeOrder } from '../wire.ts';
import { Confirmed } from './confirmed.ts';
import { Forecast } from './forecast.ts';
import { Lead } from './lead.ts';
import { Ledger } from './ledger.ts';
import { Pacer } from './pacer.ts';

/** An unchanged order is sent again, to show that the player is there and to time the connection. */
const REPEAT_MS = 200;
/** A hidden tab gets no frames. Ticks older than this are run unseen, so that they do not pile up. */
const LONGEST_BACKLOG_SECONDS = 1.5;

/** What a match is shown by, and played through. */
export interface Audience extends Pick<View, 'beforeTick' | 'react' | 'correct'> {
  /** The words of the client's own seats, for the coming tick. */
  words(): readonly number[];
}

/** A match as one client sees it. It runs ahead of the server, and rolls back as the truth comes in. */
export class LiveMatch implements Company {
  readonly serial: number;
  readonly terms: MatchSettings;
  readonly rules: Rules;
  readonly names: readonly string[];
  readonly ownSeats: readonly number[];
  readonly confirmed: Confirmed;
  botSeats = 0;
  isHurried = false;
  /** How often a hash has differed from the server's. */
  repairs = 0;
  private readonly pressBits: number;
  private readonly send: (bytes: Uint8Array) => void;
  private readonly forecast: Forecast;
  private readonly ledger: Ledger;
  private readonly lead: Lead;
  private readonly pacer: Pacer;
  private held: readonly number[];
  private sent = { serial: 0, atMs: -Infinity };
  private nowMs = 0;
  private pace = 1;
  /** The confirmed world has moved, and the forecast does not know. */
  private isStale = false;

  constructor(
    definition: OnlineDefinition,
    billing: MatchHeader,
    state: PackedState,
    send: (bytes: Uint8Array) => void,
  ) {
    this.serial = billing.serial;
    this.names = billing.names;
    this.ownSeats = billing.ownSeats;
    this.terms = checkTerms(definition.mode, billing.terms);
    this.rules = rulesOf(definition.mode, this.terms);
    const { seats, ticksPerSecond } = this.rules;
    if (this.ownSeats.some((seat) => seat >= seats))
      throw new InputError('it gives a seat that the match lacks');
    this.pressBits = definition.online.pressBits;
    this.held = this.ownSeats.map(() => definition.online.stopWord);
    this.send = send;
    this.confirmed = new Confirmed(definition.mode, this.rules);
    this.forecast = new Forecast(definition, this.rules, this.ownSeats);
    this.ledger = new Ledger(ticksPerSecond);
    this.lead = new Lead(ticksPerSecond);
    this.pacer = new Pacer(ticksPerSecond);
    this.restore(billing, state);
    this.forecast.restartFrom(this.confirmed);
  }

  /** The one to draw. */
  get world(): AnyWorld {
    return this.forecast.world;
  }

  /** Whether the world to draw is the last one. */
  get isOver(): boolean {
    return this.confirmed.isOver && !this.isStale;
  }

  /** How far the present lies past the last tick, from 0 to 1. */
  get fraction(): number {
    return this.pacer.at % 1;
  }

  /** Takes a snapshot, after a drift or on a new connection. */
  restore({ words }: MatchHeader, state: PackedState): void {
    this.confirmed.restore(state, words);
    this.forecast.forgetUpTo(this.sent.serial);
    this.pacer.at = Math.max(this.pacer.at, this.confirmed.tick);
    this.sent.atMs = -Infinity;
    this.isStale = true;
  }

  receive(batch: Batch, { applied, heard }: Receipt): void {
    const { confirmed, lead, rules } = this;
    if (confirmed.hasDrifted) return;
    if (batch.isHurried || this.isHurried) lead.forget();
    else lead.noteHeard(heard, confirmed.newestTick + 1);
    this.botSeats = batch.botSeats;
    this.isHurried = batch.isHurried;
    this.pace = batch.isHurried
      ? Math.max(1, (batch.ticks.length * 1000) / BEAT_MS / rules.ticksPerSecond)
      : 1;
    this.forecast.forgetUpTo(applied);
    confirmed.receive(batch);
    while (confirmed.newestTick - confirmed.tick > LONGEST_BACKLOG_SECONDS * rules.ticksPerSecond)
      this.confirm();
  }

  /** Call once a frame, with the true time since the last. */
  advance(elapsedMs: number, audience: Audience): void {
    const { confirmed, forecast, pacer } = this;
    this.nowMs += elapsedMs;
    if (this.isOver) return;
    const jumps = pacer.advance(elapsedMs, confirmed.newestTick, this.lead.tickAt(this.nowMs), this.pace);
    const due = Math.floor(pacer.at);
    const hasNews = confirmed.tick < Math.min(forecast.tick, confirmed.newestTick);
    if (jumps || hasNews || this.isStale) {
      const rollBack = (): void => this.runTo(jumps ? due - 1 : forecast.tick);
      if (audience.correct) audience.correct(rollBack);
      else rollBack();
    }
    this.ledger.flush(audience.react);
    for (let tick = forecast.tick; tick < due && !confirmed.isOver; tick++) {
      audience.beforeTick();
      this.order(audience.words());
      if (confirmed.tick < confirmed.newestTick) this.runTo(tick + 1);
      else this.guess();
      this.ledger.flush(audience.react);
    }
    if (this.nowMs - this.sent.atMs >= (this.lead.isUnsure ? BEAT_MS : REPEAT_MS)) this.sendOrder(this.held);
  }

  private order(words: readonly number[]): void {
    if (words.some((word, index) => word !== this.held[index])) this.sendOrder(words);
  }

  private sendOrder(words: readonly number[]): void {
    if (words.length === 0) return;
    const order = { serial: this.sent.serial + 1, tick: this.forecast.tick + 1, words };
    this.sent = { serial: order.serial, atMs: this.nowMs };
    this.held = words.map((word) => word & ~this.pressBits);
    this.forecast.add(order);
    this.lead.noteSent(order.serial, this.nowMs);
    this.send(writeOrder(this.serial, order));
  }

  /** Makes the forecast afresh, from as much of the truth as there is up to `tick`. */
  private runTo(tick: number): void {
    const { confirmed, forecast, ledger } = this;
    ledger.rewindTo(confirmed.tick);
    while (confirmed.tick < tick && this.confirm()) ledger.note(confirmed.events, confirmed.tick, true);
    forecast.restartFrom(confirmed);
    for (let done = forecast.tick; done < tick && !confirmed.isOver; done++) this.guess();
    this.isStale = false;
  }

  private confirm(): boolean {
    if (!this.confirmed.step()) return false;
    this.isStale = true;
    if (this.confirmed.hasDrifted) {
      this.repairs++;
      this.send(writeJson({ kind: 'repair' }));
    }
    return true;
  }

  private guess(): void {
    const { forecast } = this;
    forecast.step();
    this.ledger.note(forecast.events, forecast.tick, false);
  }
}

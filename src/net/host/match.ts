import { restoreSnapshot } from '../../ecs/snapshot.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { encodeWorld } from '../../engine/columns/encoding.ts';
import { Events } from '../../engine/events.ts';
import { writeReplay } from '../../engine/files/write.ts';
import { Game } from '../../engine/game.ts';
import type { Bot, Inputs } from '../../engine/mode.ts';
import { botsOf, defaultBot, type OnlineDefinition } from '../../modes/mode-definition.ts';
import type { PlayerName } from '../../text/player-names.ts';
import { releasePresses } from '../input-queue.ts';
import { UPDATE_INTERVAL_MS } from '../limits.ts';
import type { MatchSettings } from '../messages.ts';
import { NOBODY } from '../messages.ts';
import { findReveals, publicHash, redact, reveal, stepRedacted } from '../secrets.ts';
import { type Batch, type ConfirmedTick, writeSnapshot } from '../wire.ts';
import { Player } from './player.ts';

/** Once every person is out, the bots finish the round at this pace, after a moment to see what happened. */
const HURRY = { pace: 3, delayMs: 1500 };

export interface Lineup {
  readonly settings: MatchSettings;
  /** These are by seat. */
  readonly holders: readonly number[];
  readonly names: readonly PlayerName[];
}

/** The authoritative game, and the redacted copy of it that clients are kept equal to. */
export class Match {
  readonly serial: number;
  readonly game: Game;
  /** By member. */
  readonly players = new Map<number, Player>();
  private readonly definition: OnlineDefinition;
  private readonly lineup: Lineup;
  private readonly redacted: AnyWorld;
  private readonly redactedEvents = new Events();
  private readonly inputs: Inputs;
  private readonly bots: (Bot | undefined)[];
  private peopleOutMs = 0;
  private replayFile: Uint8Array | undefined;

  constructor(definition: OnlineDefinition, serial: number, lineup: Lineup, seed: string) {
    this.definition = definition;
    this.serial = serial;
    this.lineup = lineup;
    this.game = new Game(definition.mode, { ...lineup.settings, mode: definition.mode.id, seed });
    const { rules, world } = this.game;
    this.redacted = definition.mode.generate(rules, '');
    restoreSnapshot(this.redacted, world.words);
    redact(this.redacted);
    this.inputs = new Uint32Array(rules.seats);
    this.bots = lineup.holders.map(() => undefined);
    for (const member of new Set(lineup.holders)) {
      const seats = lineup.holders.flatMap((holder, seat) => (holder === member ? seat : []));
      if (member !== NOBODY)
        this.players.set(member, new Player(seats, definition.online, rules.ticksPerSecond));
    }
  }

  get nextTick(): number {
    return this.game.world.state.tick + 1;
  }

  /** Only for a match that is over, since a replay holds the seed. */
  get replay(): Uint8Array {
    this.replayFile ??= writeReplay(this.game, this.lineup.names);
    return this.replayFile;
  }

  snapshotFor(member: number): Uint8Array {
    const { settings, names } = this.lineup;
    const ownSeats = [...(this.players.get(member)?.seats ?? [])];
    const header = { serial: this.serial, settings, names: [...names], ownSeats, words: [...this.inputs] };
    return writeSnapshot(header, encodeWorld(this.redacted));
  }

  update(mayHurry = true): Batch {
    const { game } = this;
    const botSeats = this.seatBots();
    const isHurried = this.checkHurry(mayHurry);
    const due = ((game.rules.ticksPerSecond * UPDATE_INTERVAL_MS) / 1000) * (isHurried ? HURRY.pace : 1);
    const ticks: ConfirmedTick[] = [];
    while (ticks.length < due && !game.isOver) ticks.push(this.step());
    return { ticks, hash: publicHash(this.redacted), botSeats, isHurried };
  }

  /** Gives a bot each seat that nobody is playing, and returns a bit for each. */
  private seatBots(): number {
    const { definition, bots } = this;
    const { world, setup } = this.game;
    let botSeats = 0;
    for (const [seat, holder] of this.lineup.holders.entries()) {
      if (this.players.get(holder)?.isAbsent === false) {
        bots[seat] = undefined;
        continue;
      }
      bots[seat] ??= botsOf(definition).create(
        world,
        defaultBot(definition, setup.difficulty),
        seat,
        setup.seed,
      );
      botSeats |= 1 << seat;
    }
    return botSeats;
  }

  private checkHurry(mayHurry: boolean): boolean {
    const isOut = (seat: number): boolean => this.definition.online.isSittingOut(this.game.world, seat);
    const players = [...this.players.values()];
    const areAllOut = players.length > 0 && players.every(({ seats }) => seats.every(isOut));
    this.peopleOutMs = areAllOut ? this.peopleOutMs + UPDATE_INTERVAL_MS : 0;
    // A busy server gives up hurrying for the rest of the round, so that the pace does not flicker.
    if (areAllOut && !mayHurry) this.peopleOutMs = -Infinity;
    return this.peopleOutMs > HURRY.delayMs;
  }

  private step(): ConfirmedTick {
    const { game, redacted, inputs, bots } = this;
    releasePresses(inputs, this.definition.online.pressBits);
    for (const player of this.players.values()) player.fill(this.nextTick, inputs);
    for (const [seat, bot] of bots.entries()) if (bot) inputs[seat] = bot();
    game.step(inputs);
    stepRedacted(game.mode, redacted, inputs, this.redactedEvents);
    const reveals = findReveals(game.world, redacted);
    reveal(redacted, reveals);
    return { words: Array.from(inputs), reveals };
  }
}

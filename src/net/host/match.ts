import { InputError } from '../../core/input-error.ts';
import { restoreSnapshot } from '../../ecs/snapshot.ts';
import { writeReplay, writeSave } from '../../engine/files/write.ts';
import { Game } from '../../engine/game.ts';
import type { Bot, Inputs } from '../../engine/mode.ts';
import { startAgain } from '../../engine/replay/replay.ts';
import type { Setup } from '../../engine/setup.ts';
import { botsOf, defaultBot, type OnlineDefinition } from '../../modes/mode-definition.ts';
import { newGameOf } from '../../modes/new-game.ts';
import type { PlayerName } from '../../text/player-names.ts';
import { releasePresses } from '../input-queue.ts';
import { LIMITS, UPDATE_INTERVAL_MS } from '../limits.ts';
import { type MatchSettings, NOBODY, seatsOf } from '../messages.ts';
import { clientHash, findReveals, type Reveals, redact, reveal, stepRedacted } from '../secrets.ts';
import { type Batch, type ConfirmedTick, writeSnapshot } from '../wire.ts';
import { Player, type Presence } from './player.ts';

/** Once every person is out, the bots finish the round at this pace, after a moment to see what happened. */
const HURRY = { pace: 3, delayMs: 1500 };
/** How long a player who is ready to go on waits for the others, as in a shop, and when they are warned. */
export const PATIENCE_MS = { whole: 60_000, warning: 15_000 };
/** Of one seat. Any more are joined to the last. */
const MOST_ABSENCES = 32;

export interface Lineup {
  readonly settings: MatchSettings;
  /** These are by seat. */
  readonly holders: readonly number[];
  readonly names: readonly PlayerName[];
}

/** A pack's level may have no room for this many players. They then get a generated one, with the pack's rules. */
function startGame(definition: OnlineDefinition, setup: Setup): Game {
  try {
    return newGameOf(definition, setup);
  } catch (error) {
    const { level, ruleChanges } = definition.preset?.(setup) ?? {};
    if (!(error instanceof InputError) || !level) throw error;
    return new Game(definition.mode, setup, undefined, ruleChanges);
  }
}

/** The authoritative game, and the copy of it that clients are kept equal to. */
export class Match {
  readonly serial: number;
  readonly game: Game;
  readonly lineup: Lineup;
  /** By member. Each keeps their seats to the end, however long they are gone. */
  readonly players = new Map<number, Player>();
  /** How long someone has been kept waiting. */
  heldUpMs = 0;
  private readonly definition: OnlineDefinition;
  /**
   * The game as a client gets it, with no recording. With secrets it is redacted, and steps beside the true one.
   * With none it is only filled in for a snapshot.
   */
  private readonly shared: Game;
  private readonly inputs: Inputs;
  /** These are by seat. */
  private readonly presences: Presence[];
  private readonly bots: (Bot | undefined)[] = [];
  private readonly absences: number[][];
  private peopleOutMs = 0;
  /** In thousandths of a tick, since an update need not last a whole number of ticks. */
  private owed = 0;
  private replayFile: Uint8Array | undefined;

  constructor(definition: OnlineDefinition, serial: number, lineup: Lineup, seed: string) {
    const { mode, online } = definition;
    this.definition = definition;
    this.serial = serial;
    this.lineup = lineup;
    this.game = startGame(definition, { ...lineup.settings, mode: mode.id, seed });
    const { rules, world, setup } = this.game;
    this.shared = startAgain(
      { ...this.game, setup: online.hasSecrets ? { ...setup, seed: '' } : setup },
      false,
    );
    restoreSnapshot(this.shared.world, world.words);
    if (online.hasSecrets) redact(this.shared.world);
    this.inputs = new Uint32Array(rules.seats);
    this.presences = lineup.holders.map(() => 'present');
    this.absences = lineup.holders.map(() => []);
    for (const member of new Set(lineup.holders))
      if (member !== NOBODY)
        this.players.set(member, new Player(seatsOf(lineup.holders, member), online, rules.ticksPerSecond));
  }

  get nextTick(): number {
    return this.game.world.state.tick + 1;
  }

  get playedMs(): number {
    return (this.game.world.state.tick * 1000) / this.game.rules.ticksPerSecond;
  }

  get isAnyonePresent(): boolean {
    return [...this.players.values()].some(({ presence }) => presence === 'present');
  }

  /** Only for a match that is over, since a replay holds the seed. */
  get replay(): Uint8Array {
    const { absences } = this;
    this.replayFile ??= writeReplay(this.game, {
      players: this.lineup.names,
      ...(absences.some((ticks) => ticks.length > 0) && { absences }),
    });
    return this.replayFile;
  }

  /** The game travels as a save, so a client starts it with all the code and the checks that a file gets. */
  snapshotFor(member: number): Uint8Array {
    const { game, shared } = this;
    const { hasSecrets } = this.definition.online;
    if (!hasSecrets) shared.world.words.set(game.world.words);
    const header = {
      serial: this.serial,
      names: [...this.lineup.names],
      ownSeats: [...(this.players.get(member)?.seats ?? [])],
      words: [...this.inputs],
      ...this.seatBits(),
    };
    return writeSnapshot(header, writeSave(shared, hasSecrets ? [] : game.moments.slice(-LIMITS.moments)));
  }

  /** A match that `isWaiting` runs no ticks, and counts nobody's silence. */
  update(isWaiting: boolean, mayHurry = true): Batch {
    const { game } = this;
    const ticks: ConfirmedTick[] = [];
    const isHurried = !isWaiting && this.checkHurry(mayHurry);
    if (!isWaiting) {
      this.seatBots();
      this.heldUpMs = this.isAnyoneHeldUp() ? this.heldUpMs + UPDATE_INTERVAL_MS : 0;
      this.owed += game.rules.ticksPerSecond * UPDATE_INTERVAL_MS * (isHurried ? HURRY.pace : 1);
      for (; this.owed >= 1000 && !game.isOver; this.owed -= 1000) ticks.push(this.step());
      for (const player of this.players.values()) player.countSilence();
    }
    const { world } = this.definition.online.hasSecrets ? this.shared : game;
    return { ticks, hash: clientHash(world), ...this.seatBits(), isHurried };
  }

  private seatBits(): Pick<Batch, 'botSeats' | 'goneSeats'> {
    let [botSeats, goneSeats] = [0, 0];
    for (const [seat, presence] of this.presences.entries()) {
      if (presence !== 'present') botSeats |= 1 << seat;
      if (presence === 'gone') goneSeats |= 1 << seat;
    }
    return { botSeats, goneSeats };
  }

  /** Gives a bot each seat that nobody is playing. */
  private seatBots(): void {
    for (const [seat, holder] of this.lineup.holders.entries()) {
      const presence = this.players.get(holder)?.presence ?? 'gone';
      const before = this.presences[seat];
      if (presence === before) continue;
      this.presences[seat] = presence;
      this.bots[seat] = presence === 'present' ? undefined : this.createBot(seat, presence === 'away');
      if (holder !== NOBODY && (presence === 'gone' || before === 'gone')) this.noteAbsence(seat);
    }
  }

  private createBot(seat: number, isCautious: boolean): Bot {
    const { definition } = this;
    const { cautiousBot, pressBits, stopWord } = definition.online;
    const { world, setup } = this.game;
    const named = (name: string): Bot => botsOf(definition).create(world, name, seat, setup.seed);
    if (!isCautious) return named(defaultBot(definition, setup.difficulty));
    if (!cautiousBot) return () => stopWord;
    const bot = named(cautiousBot);
    return () => bot() & ~pressBits;
  }

  /** Call as an absence begins, and as it ends. */
  private noteAbsence(seat: number): void {
    const ticks = this.absences[seat];
    if (ticks.length === 2 * MOST_ABSENCES) ticks.pop();
    else ticks.push(this.nextTick);
  }

  private checkHurry(mayHurry: boolean): boolean {
    const isOut = (seat: number): boolean =>
      this.definition.online.isSittingOut?.(this.game.world, seat) ?? false;
    const people = [...this.players.values()].filter(({ presence }) => presence !== 'gone');
    const areAllOut = people.length > 0 && people.every(({ seats }) => seats.every(isOut));
    this.peopleOutMs = areAllOut ? this.peopleOutMs + UPDATE_INTERVAL_MS : 0;
    // A busy server gives up hurrying for the rest of the round, so that the pace does not flicker.
    if (areAllOut && !mayHurry) this.peopleOutMs = -Infinity;
    return this.peopleOutMs > HURRY.delayMs;
  }

  private awaitedWord(seat: number): number | undefined {
    return this.definition.online.awaitedWord?.(this.game.world, seat);
  }

  /** Those at one screen can settle it among themselves. */
  private isAnyoneHeldUp(): boolean {
    const isAwaited = ({ seats }: Player): boolean =>
      seats.some((seat) => this.awaitedWord(seat) !== undefined);
    const players = [...this.players.values()];
    return (
      players.some(isAwaited) && players.some((player) => player.presence === 'present' && !isAwaited(player))
    );
  }

  private endWait(): void {
    const { inputs } = this;
    for (const seat of inputs.keys())
      inputs[seat] = this.definition.online.stopWord | (this.awaitedWord(seat) ?? 0);
    this.heldUpMs = 0;
  }

  private step(): ConfirmedTick {
    const { game, inputs, bots } = this;
    const { pressBits, hasSecrets } = this.definition.online;
    releasePresses(inputs, pressBits);
    for (const player of this.players.values()) player.fill(this.nextTick, inputs);
    for (const [seat, bot] of bots.entries()) if (bot) inputs[seat] = bot();
    if (this.heldUpMs >= PATIENCE_MS.whole) this.endWait();
    game.step(inputs);
    return { words: Array.from(inputs), reveals: hasSecrets ? this.stepShared() : [] };
  }

  private stepShared(): Reveals {
    const { game, shared } = this;
    stepRedacted(shared, this.inputs);
    const reveals = findReveals(game.world, shared.world);
    reveal(shared.world, reveals);
    return reveals;
  }
}

// Plays one game among bots of any kind. The game waits for every decision, so the speed of the machine changes
// nothing, short of a time-out.

import { apiOf, isContest, readAction, redealtCopy, seedOfCopy } from '../../app/headless/bot-apis.ts';
import { Pacer } from '../../app/headless/pacer.ts';
import { InputError, printable } from '../../core/input-error.ts';
import type { Game } from '../../engine/game.ts';
import { botsOf } from '../../modes/mode-definition.ts';
import type { BotSpec } from './bot-list.ts';
import type { GamePlan } from './game-plan.ts';
import type { CopyMessage } from './host-messages.ts';
import { BotFault, OutsideBot } from './outside-bot.ts';

/** A module or a command in its seat. After a fault it is stopped, and the seat plays `stop`. */
class OutsideSeat {
  hasFault = false;
  readonly pacer: Pacer;
  readonly bot: OutsideBot;
  private readonly game: Game;
  private readonly seat: number;
  private readonly reportFault: (cause: string) => void;
  private copies = 0;

  constructor(game: Game, seat: number, spec: BotSpec, turnMs: number, log: (line: string) => void) {
    const name = printable(spec.text);
    this.game = game;
    this.seat = seat;
    this.pacer = new Pacer(game, seat);
    this.bot = new OutsideBot(spec, {
      turnMs,
      print: (line) => log(`[${name}] ${line}`),
      copy: (isFirst) => this.copy(isFirst),
    });
    this.reportFault = (cause) =>
      log(
        `deepfuse: fault: ${name} ${cause} (seed ${printable(game.setup.seed)}, seat ${seat}, tick ${game.world.state.tick})`,
      );
  }

  /** The word of this tick. */
  input(): number | Promise<number> {
    return this.pacer.next() ?? (this.hasFault ? this.pacer.begin(this.pacer.stop) : this.decide());
  }

  private async decide(): Promise<number> {
    const { game, pacer } = this;
    try {
      return pacer.begin(readAction(game, await this.bot.ask(apiOf(game).observe(game.world, this.seat))));
    } catch (error) {
      if (!(error instanceof BotFault || error instanceof InputError)) throw error;
      this.hasFault = true;
      await this.bot.end();
      this.reportFault(error instanceof BotFault ? error.message : `answered nonsense: ${error.message}`);
      return pacer.begin(pacer.stop);
    }
  }

  private copy(isFirst: boolean): CopyMessage {
    const { game } = this;
    const { setup, world } = redealtCopy(game, seedOfCopy(game, this.seat, this.copies++));
    const { mode, level, ruleChanges, table, rules } = game;
    const content = mode.withoutPack && mode.content?.content;
    return {
      seed: setup.seed,
      world: Buffer.from(world.words.buffer).toString('base64'),
      origin: isFirst ? { setup, level, ruleChanges, table, rules, content } : undefined,
    };
  }
}

/** Returns, by seat, whether its bot had a fault. `log` takes the faults, and what the bots print. */
export async function playGame(
  game: Game,
  { definition, turnMs }: GamePlan,
  specs: readonly BotSpec[],
  log: (line: string) => void,
): Promise<boolean[]> {
  const { world, rules, setup } = game;
  const builtIns = specs.map(({ kind, source }, seat) =>
    kind === 'built-in' ? botsOf(definition).create(world, source, seat, setup.seed) : undefined,
  );
  const seats = specs.map((spec, seat) =>
    builtIns[seat] ? undefined : new OutsideSeat(game, seat, spec, turnMs, log),
  );
  const outsiders = seats.filter((seat) => seat !== undefined);
  const isGone = ({ hasFault, pacer }: OutsideSeat): boolean => hasFault || pacer.isStalling;
  // In a contest, the board decides among those who are left standing still.
  const canBeCalledOff = outsiders.length === specs.length && !isContest(setup.mode);
  const inputs = new Uint32Array(rules.seats);
  try {
    while (!game.isOver && world.state.tick < rules.timeoutTicks) {
      // These go first, so that their thinking is not counted in another's time.
      for (let seat = 0; seat < inputs.length; seat++) inputs[seat] = builtIns[seat]?.() ?? 0;
      if (outsiders.length > 0) {
        const words = await Promise.all(seats.map((seat, index) => seat?.input() ?? inputs[index]));
        if (canBeCalledOff && outsiders.every(isGone)) break;
        inputs.set(words);
      }
      game.step(inputs);
    }
  } finally {
    await Promise.all(outsiders.map(({ bot }) => bot.end()));
  }
  return seats.map((seat) => seat?.hasFault ?? false);
}

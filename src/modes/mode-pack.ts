import type { Bot, Difficulty, Mode, OptionValues, Rules } from '../engine/mode.ts';
import type { AnyWorld } from '../engine/world.ts';
import type { Look } from '../scene/look.ts';
import type { Scene } from '../scene/scene.ts';
import type { Sound, Tune } from '../scene/sound/sound.ts';
import type { TextStyle } from '../scene/text.ts';
import type { Intent, View } from '../scene/view.ts';

/** One line of a game's instructions. `move` stands for the four directions. */
export interface Hint {
  readonly intent: Intent | 'move';
  readonly label: string;
}

/** How one rules table of a mode is offered on the title screen. */
export interface Card {
  readonly rules: string;
  readonly title: string;
  readonly titleStyle: TextStyle;
  readonly blurb: string;
  readonly picture: Look;
  /** What to do, in a few short lines. */
  readonly briefing: readonly string[];
  readonly hints: readonly Hint[];
  /** Which of the rules' options the start screen offers. */
  readonly options?: readonly string[];
}

/** How a seat is shown where players choose theirs. */
export interface SeatBadge {
  readonly label: string;
  readonly colour: number;
  readonly picture: Look;
}

/** A mode and all that goes with it. The shell and the commands know modes only through this. */
export interface ModePack<R extends Rules = Rules, W extends AnyWorld = AnyWorld> {
  readonly mode: Mode<R, W>;
  readonly cards: readonly Card[];
  readonly tune: Tune;
  /** Every effect that its view plays, so that a driver can prepare them. */
  readonly sounds: readonly Sound[];
  /** The default first. A bot named after a difficulty is the default there. */
  readonly botNames: readonly string[];
  /** The options of a game without a screen, where they differ. */
  readonly simOptions?: OptionValues;
  createBot(world: W, name: string, seat: number, seed: string): Bot;
  /** `isHuman` is by seat. */
  createView(world: W, scene: Scene, isHuman: readonly boolean[]): View;
  /** For a mode with more than one seat. */
  badgeOf?(rules: R, seat: number): SeatBadge;
}

export function defaultBot({ botNames }: ModePack, difficulty: Difficulty): string {
  return botNames.includes(difficulty) ? difficulty : botNames[0];
}

export function packOf(packs: readonly ModePack[], id: string): ModePack {
  const pack = packs.find(({ mode }) => mode.id === id);
  if (!pack) throw new Error(`There is no mode called ${id}`);
  return pack;
}

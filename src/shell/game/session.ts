// A session is a world on the screen, with whatever moves it on: local players and bots, a server, or a recording.
// The app advances and draws whichever is in front, and need not know which kind that is.
import type { AnyWorld } from '../../ecs/world.ts';
import type { ModeDefinition } from '../../modes/mode-definition.ts';
import type { Scene } from '../../scene/scene.ts';
import type { ProfileFlags, View } from '../../scene/view.ts';
import type { Controller } from '../devices/bindings.ts';
import type { HeldControls } from '../devices/held-controls.ts';
import type { Seats } from '../devices/seats.ts';
import type { GameEnded } from './state.ts';

/** What every session of an app shares. */
export interface SessionContext {
  readonly controls: HeldControls;
  readonly scene: Scene;
  readonly profileFlags: ProfileFlags;
}

/** One frame of the app. The same object is filled again for the next. */
export interface AppFrame {
  /** Since the last frame. */
  intervalMs: number;
  /** The same, with any stall left out. */
  elapsedMs: number;
  /** False while a menu has the keys. */
  isRunning: boolean;
  /** The share of full speed that the player has chosen for local games. */
  speed: number;
  shakes: boolean;
}

export interface Session {
  readonly definition: ModeDefinition;
  readonly world: AnyWorld;
  readonly view: View;
  /** Runs the ticks that have fallen due. Returns whether the view may have something new to say. */
  advance(frame: AppFrame): boolean;
  draw(frame: AppFrame): void;
}

/** A session that people play in. */
export interface PlaySession extends Session {
  readonly seats: Seats;
  readonly isOver: boolean;
  /** Gives a person's seat to a controller. */
  seat(seat: number, controller: Controller): void;
  /** Has a word that a menu chose take the place of the person's next input. */
  order(input: number): void;
  /** The message that tells the shell how the game ended. */
  ending(): GameEnded;
}

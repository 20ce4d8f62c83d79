// What the inspector may do to a game, and what that costs. It has no DOM, so that the rules can be tested headless.
//
// To stop a game or look into it costs its record. To switch a system off would also make a recording that nobody
// can play back, so that is done to a copy, the sandbox, while the real game waits.

import { type Schedule, withoutSystem } from '../../ecs/schedule.ts';
import { restoreSnapshot } from '../../ecs/snapshot.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { dayOf } from '../../engine/daily.ts';
import type { Events } from '../../engine/events.ts';
import type { Game } from '../../engine/game.ts';
import type { Mode } from '../../engine/mode.ts';
import { chaptersOf, startAgain } from '../../engine/replay/replay.ts';
import type { App } from '../../shell/app.ts';
import { isRanked } from '../../shell/game/ranking.ts';
import { forGame } from '../../shell/game/state.ts';
import type { Page } from '../../shell/ui/page.ts';

/** On any other, a menu of the shell's has the player's attention. */
const GAME_PAGES: readonly Page[] = ['playing', 'paused', 'ending', 'ended'];

function copyOf(game: Game, mode: Mode): Game {
  const { setup, level, ruleChanges, table } = game;
  const copy = startAgain({ mode, setup, level, ruleChanges, table }, true);
  restoreSnapshot(copy.world, game.world.words);
  copy.recording.resume(chaptersOf(game));
  return copy;
}

export class GameControl {
  private readonly app: App;
  private readonly offSystems = new Set<string>();
  /** The sandbox's, without the systems that are off. */
  private schedule: Schedule<AnyWorld, Events> = [];
  private inspectedGame: Game | undefined;

  constructor(app: App) {
    this.app = app;
  }

  /** False in an online match, which the server runs. */
  get isLocal(): boolean {
    return this.app.session !== undefined;
  }

  get canAct(): boolean {
    return this.isLocal && GAME_PAGES.includes(this.app.model.page);
  }

  /** Whether the player has a record to lose, and so should be asked first. Today's daily game may yet be played for one. */
  get costsRecord(): boolean {
    const { model } = this.app;
    return isRanked(model) || (!this.isInspected && dayOf(model.game?.setup.seed) === model.today);
  }

  get isInspected(): boolean {
    return this.isLocal && this.inspectedGame === this.app.games.real?.game;
  }

  get isFrozen(): boolean {
    return this.app.session?.isFrozen === true;
  }

  get isOver(): boolean {
    return this.app.session?.isOver === true;
  }

  get isSandbox(): boolean {
    return this.app.model.game?.isSandbox === true;
  }

  isOff(system: string): boolean {
    return this.isSandbox && this.offSystems.has(system);
  }

  /** Call before anything of the game is stopped or shown. Returns the game's session, unless that is not allowed. */
  inspect(): App['session'] {
    const { app } = this;
    if (!this.canAct) return undefined;
    if (!this.isInspected) {
      this.inspectedGame = app.games.real?.game;
      app.dispatch(forGame({ kind: 'inspected' }));
      app.saves.autosaver.save();
    }
    return app.session;
  }

  setFrozen(isFrozen: boolean): void {
    const session = this.inspect();
    if (!session) return;
    session.isFrozen = isFrozen;
    if (this.app.model.page === 'paused') this.app.dispatch({ kind: 'open', page: 'playing' });
  }

  /** Freezes the game, and runs one tick. */
  step(): void {
    this.setFrozen(true);
    if (this.canAct) this.app.session?.stepOnce();
  }

  /** The sandbox goes on when the last system is switched on again, since its world is no longer the real one. */
  switchSystem(system: string, isOn: boolean): void {
    const { app, offSystems } = this;
    const session = this.inspect();
    if (!session || session.isOver || isOn !== this.isOff(system)) return;
    const { mode } = session.definition;
    if (!this.isSandbox) {
      offSystems.clear();
      const step: Mode['step'] = (world, inputs, events) => mode.step(world, inputs, events, this.schedule);
      app.games.enterSandbox(copyOf(session.game, { ...mode, step }));
      if (app.session) app.session.isFrozen = session.isFrozen;
    }
    if (isOn) offSystems.delete(system);
    else offSystems.add(system);
    this.schedule = [...offSystems].reduce(withoutSystem, mode.schedule(session.game.rules));
  }

  /** Lets the real game run again. After a sandbox, it comes back paused. */
  release(): void {
    this.app.games.leaveSandbox();
    if (this.app.session) this.app.session.isFrozen = false;
  }
}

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
  /** What the player has been asked about, and will be doing if they answer yes. */
  private request:
    | { readonly action: () => void; readonly game: unknown; readonly wasPlaying: boolean }
    | undefined;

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

  /** A question lapses with the game that it was about. */
  get isAsking(): boolean {
    return this.request !== undefined && this.request.game === this.app.games.real;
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

  /**
   * Every look at a secret and every change goes through here, which asks before a record is lost. The game is paused
   * meanwhile, so that what the player wanted to look at is still there.
   */
  act(action: () => void): void {
    const { app } = this;
    if (!this.canAct) return;
    const wasPlaying = app.model.page === 'playing' || (this.isAsking && this.request?.wasPlaying === true);
    this.request = { action, game: app.games.real, wasPlaying };
    if (this.costsRecord) app.message({ kind: 'interrupted' });
    else this.answer(true);
  }

  answer(isYes: boolean): void {
    const request = this.isAsking ? this.request : undefined;
    this.request = undefined;
    if (request?.wasPlaying) this.unpause();
    if (request && isYes && this.inspect()) request.action();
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
    this.unpause();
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
    this.request = undefined;
    this.app.games.leaveSandbox();
    if (this.app.session) this.app.session.isFrozen = false;
  }

  private unpause(): void {
    if (this.app.model.page === 'paused') this.app.dispatch({ kind: 'open', page: 'playing' });
  }
}

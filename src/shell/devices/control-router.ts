import type { ModelPort } from '../model.ts';
import type { Screen } from '../screen.ts';
import { focusedField, isTextKey } from '../ui/fields.ts';
import { type BoundIntent, DIRECTIONS, isPad, JUMP_KEYS, resolveInput, splitCode } from './bindings.ts';
import { FourWayFilter } from './four-way-filter.ts';
import type { HeldControls } from './held-controls.ts';
import { isCapturedForRebinding } from './rebinding.ts';
import { device } from './state.ts';

interface RouterHost {
  screen(): Screen;
  isTurnBased(): boolean;
  /** Closes whatever a view has open over its game, and returns whether there was anything. */
  closeOverlay(): boolean;
}

/** Sends each key or button where it is meant: to a text field, a new binding, a menu or the game. */
export class ControlRouter {
  private readonly shell: ModelPort;
  private readonly controls: HeldControls;
  private readonly host: RouterHost;
  private readonly fourWay = new FourWayFilter({
    press: (code, meaning, isRepeat) => this.press(code, meaning, isRepeat),
    release: (code) => this.controls.release(code),
  });
  /** By code: the stage on which each key or button last went down. */
  private readonly stagesOfKeys = new Map<string, string>();

  constructor(shell: ModelPort, controls: HeldControls, host: RouterHost) {
    this.shell = shell;
    this.controls = controls;
    this.host = host;
  }

  advance(elapsedMs: number): void {
    this.fourWay.advance(elapsedMs);
  }

  releaseAll(): void {
    this.controls.releaseAll();
    this.fourWay.clear();
  }

  handle(code: string, down: boolean, isRepeat: boolean): void {
    const screen = this.host.screen();
    const isOnMenu = screen.focus !== '';
    const meaning = resolveInput(this.shell.model, code, isOnMenu);
    const field = splitCode(code).pad ? undefined : focusedField(screen);
    if (down && field && isTextKey(code, field.steps !== undefined)) return;
    if (down && !isRepeat) this.stagesOfKeys.set(code, screen.stage);
    if (!down) this.fourWay.release(code);
    else if (isCapturedForRebinding(this.shell.model, code)) {
      if (!isRepeat) this.shell.dispatch(device({ kind: 'captured', code }));
    } else if (isOnMenu && !meaning && JUMP_KEYS[code]) {
      if (!isRepeat || this.mayRepeat(code)) this.shell.dispatch({ kind: 'jump', jump: JUMP_KEYS[code] });
    } else if (meaning) {
      const isThumb = DIRECTIONS.includes(meaning.intent) && (meaning.isTouch || isPad(meaning.controller));
      if (isThumb && (isOnMenu || this.host.isTurnBased())) this.fourWay.press(code, meaning, isRepeat);
      else {
        this.fourWay.flush(meaning.controller);
        this.press(code, meaning, isRepeat);
      }
    }
  }

  private press(code: string, meaning: BoundIntent, isRepeat: boolean): void {
    if (meaning.intent === 'back' && !isRepeat && this.host.closeOverlay()) return;
    this.controls.press(code, meaning, isRepeat);
    // A held key may run through a menu, but must not press one button after another.
    if (!isRepeat || (this.mayRepeat(code) && DIRECTIONS.includes(meaning.intent)))
      this.shell.dispatch({ kind: 'intent', ...meaning });
  }

  /** Only on a menu, and not on one that opened while the key was held. */
  private mayRepeat(code: string): boolean {
    const { focus, stage } = this.host.screen();
    return focus !== '' && (this.stagesOfKeys.get(code) ?? stage) === stage;
  }
}

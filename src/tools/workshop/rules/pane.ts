import type { RuleChanges } from '../../../engine/rule-changes.ts';
import { rulesFor } from '../../../engine/setup.ts';
import { element } from '../../dom.ts';
import type { Desk, Pane } from '../desk.ts';
import { box, button, heading, hint, iconButton } from '../parts/controls.ts';
import { Dial } from '../parts/dial.ts';
import type { Player } from '../player.ts';
import { RULES_PATH, type Rule, ruleChangesFor, rulesOf, withRules } from './rule-book.ts';
import { describe, labelOf } from './wording.ts';

/** A slider at rest for this long restarts the game. */
const SETTLE_MS = 250;

export class RulesPane implements Pane {
  readonly title = 'Rules';
  readonly main: HTMLElement;
  readonly dock = box('changed-rules');
  private readonly desk: Desk;
  private readonly player: Player;
  private readonly header = element('header');
  private readonly board = box('rule-groups');
  private dials: readonly (readonly [Rule, Dial])[] = [];
  private layout = '';
  private timer = 0;

  constructor(desk: Desk, player: Player) {
    this.desk = desk;
    this.player = player;
    this.main = box('rules', this.header, box('scrolls', this.board));
  }

  reveal(path: string): boolean {
    return path === RULES_PATH;
  }

  refresh(): void {
    const { definition, setup } = this.player;
    const rules = rulesOf(definition, setup);
    const changes = ruleChangesFor(this.desk.files, definition, setup) ?? {};
    const layout = JSON.stringify(rules);
    // A slider must not be replaced while it is being dragged.
    if (layout !== this.layout) this.layOut(rules);
    this.layout = layout;
    for (const [{ path, usual }, dial] of this.dials) {
      dial.show(Number(changes[path] ?? usual));
      dial.root.classList.toggle('changed', path in changes);
    }
    const usualRules = Object.fromEntries(Object.keys(changes).map((path) => [path, undefined]));
    const reset = button('Reset all', () => this.change(usualRules));
    reset.disabled = Object.keys(changes).length === 0;
    this.header.replaceChildren(element('h1', {}, `${definition.cover.title}: ${setup.rules} rules`), reset);
    this.listChanges(rules, changes);
  }

  private inWords(rule: Rule, value: number | boolean): string {
    const { definition, setup } = this.player;
    return describe(rule, Number(value), rulesFor(definition.mode, setup).ticksPerSecond);
  }

  private layOut(rules: readonly Rule[]): void {
    this.dials = rules.map((rule) => {
      const { path, note, least, most, usual } = rule;
      const isSwitch = typeof usual === 'boolean';
      const shape = {
        label: labelOf(rule),
        note,
        least,
        most,
        step: 1,
        describe: (value: number) => this.inWords(rule, value),
      };
      const dial = new Dial({ ...shape, kind: isSwitch ? 'checkbox' : 'range' }, (value) =>
        this.change({ [path]: value === Number(usual) ? undefined : isSwitch ? value !== 0 : value }),
      );
      dial.root.title = `${path} is usually ${this.inWords(rule, usual)}`;
      return [rule, dial];
    });
    const groups = [...new Set(rules.map(({ group }) => group))].map((group) =>
      box(
        'group',
        heading(group),
        ...this.dials.filter(([rule]) => rule.group === group).map(([, dial]) => dial.root),
      ),
    );
    this.board.replaceChildren(...(groups.length > 0 ? groups : [hint('This mode has no rules to change.')]));
  }

  private listChanges(rules: readonly Rule[], changes: RuleChanges): void {
    const { desk, player } = this;
    const rows = rules
      .filter(({ path }) => path in changes)
      .map((rule) =>
        element(
          'li',
          {},
          element('span', {}, labelOf(rule)),
          element('s', {}, this.inWords(rule, rule.usual)),
          element('b', {}, this.inWords(rule, changes[rule.path])),
          iconButton('undo', `Reset ${labelOf(rule)}`, () => this.change({ [rule.path]: undefined })),
        ),
      );
    const isBehind = JSON.stringify(desk.host.app.model.game?.ruleChanges ?? {}) !== JSON.stringify(changes);
    const restart =
      isBehind && this.timer === 0
        ? [button('Restart with these', () => player.start(), 'primary small')]
        : [];
    this.dock.replaceChildren(
      heading('Your rules', ...restart),
      element('ul', {}, ...rows),
      hint(
        'Drag a slider, and the game restarts on the same seed. A changed game sets no records and unlocks nothing.',
      ),
    );
  }

  private change(changes: Partial<RuleChanges>): void {
    const { desk, player } = this;
    desk.edit(withRules(desk.files, player.setup, changes));
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = 0;
      desk.toast.clear();
      player.start();
      this.refresh();
    }, SETTLE_MS);
  }
}

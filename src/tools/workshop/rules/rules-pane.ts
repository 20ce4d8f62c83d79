// The Rules tab: a slider for each rule of the running mode. A change is written to `rules.json`, and restarts the game.
import type { RuleChanges } from '../../../engine/rule-changes.ts';
import { rulesFor } from '../../../engine/setup.ts';
import { RULES_PATH, type Rule, ruleChangesFor, rulesOf, withRules } from '../../../packs/rules-file.ts';
import { translate } from '../../../text/messages.ts';
import { element } from '../../dom.ts';
import type { GameRunner } from '../game-runner.ts';
import { box, button, heading, hint, iconButton } from '../widgets/controls.ts';
import { ValueInput } from '../widgets/value-input.ts';
import type { Pane, Workspace } from '../workspace.ts';
import { describe, labelOf } from './labels.ts';

export class RulesPane implements Pane {
  readonly title = 'Rules';
  readonly main: HTMLElement;
  readonly dock = box('changed-rules');
  private readonly workspace: Workspace;
  private readonly runner: GameRunner;
  private readonly header = element('header');
  private readonly groupList = box('rule-groups');
  private inputs: readonly (readonly [Rule, ValueInput])[] = [];
  private layout = '';

  constructor(workspace: Workspace, runner: GameRunner) {
    this.workspace = workspace;
    this.runner = runner;
    this.main = box('rules', this.header, box('scrolls', this.groupList));
  }

  reveal(path: string): boolean {
    return path === RULES_PATH;
  }

  refresh(): void {
    const { definition, setup } = this.runner;
    const rules = rulesOf(definition, setup);
    const changes = ruleChangesFor(this.workspace.changeSet.files, definition, setup) ?? {};
    const layout = JSON.stringify(rules);
    // A slider must not be replaced while it is being dragged.
    if (layout !== this.layout) this.layOut(rules);
    this.layout = layout;
    for (const [{ path, defaultValue }, input] of this.inputs) {
      input.show(Number(changes[path] ?? defaultValue));
      input.root.classList.toggle('changed', path in changes);
    }
    const reset = button('Reset all', () => this.resetAll(changes));
    reset.disabled = Object.keys(changes).length === 0;
    this.header.replaceChildren(
      element('h1', {}, `${translate(definition.info.title)}: ${setup.rules} rules`),
      reset,
    );
    this.listChanges(rules, changes);
  }

  private valueInWords(rule: Rule, value: number | boolean): string {
    const { definition, setup } = this.runner;
    const table = rulesFor(definition.mode, setup);
    const unitSpeed = definition.workshop?.unitSpeed?.(table) ?? 1;
    return describe(rule, Number(value), { ticksPerSecond: table.ticksPerSecond, unitSpeed });
  }

  private layOut(rules: readonly Rule[]): void {
    this.inputs = rules.map((rule) => {
      const { path, note, least, most, defaultValue } = rule;
      const isSwitch = typeof defaultValue === 'boolean';
      const spec = {
        label: labelOf(rule),
        note,
        least,
        most,
        step: 1,
        describe: (value: number) => this.valueInWords(rule, value),
      };
      const input = new ValueInput({ ...spec, kind: isSwitch ? 'checkbox' : 'range' }, (value) =>
        this.change({ [path]: value === Number(defaultValue) ? undefined : isSwitch ? value !== 0 : value }),
      );
      input.root.title = `${path} is usually ${this.valueInWords(rule, defaultValue)}`;
      return [rule, input];
    });
    const groups = [...new Set(rules.map(({ group }) => group))].map((group) =>
      box(
        'group',
        heading(group),
        ...this.inputs.filter(([rule]) => rule.group === group).map(([, input]) => input.root),
      ),
    );
    this.groupList.replaceChildren(
      ...(groups.length > 0 ? groups : [hint('This mode has no rules to change.')]),
    );
  }

  private listChanges(rules: readonly Rule[], changes: RuleChanges): void {
    const { runner } = this;
    const rows = rules
      .filter(({ path }) => path in changes)
      .map((rule) =>
        element(
          'li',
          {},
          element('span', {}, labelOf(rule)),
          element('s', {}, this.valueInWords(rule, rule.defaultValue)),
          element('b', {}, this.valueInWords(rule, changes[rule.path])),
          iconButton('undo', `Reset ${labelOf(rule)}`, () => this.change({ [rule.path]: undefined })),
        ),
      );
    const restart =
      runner.hasOldRules && !runner.isRestarting
        ? [button('Restart with these', () => runner.start(), 'primary small')]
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
    const { changeSet, toast } = this.workspace;
    changeSet.edit(withRules(changeSet.files, this.runner.setup, changes));
    toast.clear();
    this.runner.restartSoon();
  }

  private resetAll(changes: RuleChanges): void {
    const { workspace, runner } = this;
    const defaults = Object.fromEntries(Object.keys(changes).map((path) => [path, undefined]));
    const edits = withRules(workspace.changeSet.files, runner.setup, defaults);
    workspace.announce(workspace.changeSet.replace(edits, 'Reset'), 'Reset these rules.');
  }
}

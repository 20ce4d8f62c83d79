import { clamp } from '../../../core/numbers.ts';
import type { Mode } from '../../../engine/mode.ts';
import { optionsOf, type Setup } from '../../../engine/setup.ts';
import type { Size } from '../../../grid/grid.ts';
import type { Painter } from '../../../modes/workshop.ts';
import { element } from '../../dom.ts';
import { humanize, menu } from '../widgets/controls.ts';
import { type Draft, sizeOf } from './draft.ts';

const SIDE = { least: 5, most: 128 };

interface SettingActions {
  save(draft: Draft): void;
  resize(size: Size): void;
}

const labelled = (name: string, control: HTMLElement): HTMLElement =>
  element('label', {}, humanize(name), control);

function sideField(side: keyof Size, size: Size, { resize }: SettingActions): HTMLElement {
  const field = element('input', {
    type: 'number',
    value: `${size[side]}`,
    min: `${SIDE.least}`,
    max: `${SIDE.most}`,
    ariaLabel: humanize(side),
  });
  field.onchange = () =>
    resize({ ...size, [side]: clamp(Math.round(field.valueAsNumber || size[side]), SIDE.least, SIDE.most) });
  return labelled(side, field);
}

/** The controls of a level's rules, options and size. */
export function settingControls(
  mode: Mode,
  { setup, rows }: Draft,
  painter: Painter,
  actions: SettingActions,
): HTMLElement[] {
  const choice = (
    name: string,
    values: readonly string[],
    value: string,
    change: (value: string) => Partial<Setup>,
  ): HTMLElement =>
    labelled(
      name,
      menu(
        humanize(name),
        values.map((other) => [other, other]),
        value,
        (picked) => actions.save({ rows, setup: { ...setup, ...change(picked) } }),
      ),
    );
  const options = Object.entries(optionsOf(mode, setup.rules)).flatMap(([name, option]) =>
    painter.options.includes(name) && 'values' in option
      ? choice(name, option.values, setup.options?.[name] ?? option.fallback, (value) => ({
          options: { ...setup.options, [name]: value },
        }))
      : [],
  );
  const sides = painter.isResizable ? (['width', 'height'] as const) : [];
  return [
    choice('rules', Object.keys(mode.rules), setup.rules, (rules) => ({ rules, options: undefined })),
    ...options,
    ...sides.map((side) => sideField(side, sizeOf(rows), actions)),
  ];
}

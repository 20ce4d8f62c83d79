// One key does different things in each mode, so a control has no name of its own: it is called by what it does.

import { infoOf, type ModeInfo } from '../../modes/mode-info.ts';
import type { Intent } from '../../scene/view.ts';
import { findMessage, t, translate } from '../../text/messages.ts';
import type { Model } from '../model.ts';
import { currentHints } from '../ui/widgets.ts';

// biome-ignore format: grouped by use
const ORDER: readonly Intent[] = [
  'up', 'down', 'left', 'right',
  'action', 'special', 'power',
  'hint', 'odds', 'swap', 'undo', 'view', 'again',
  'slot1', 'slot2', 'slot3', 'slot4', 'zoomIn', 'zoomOut',
  'pause', 'monitor', 'back',
];

export const isIntent = (id: string): id is Intent => ORDER.includes(id as Intent);

function useIn(
  { rulesets, otherActions }: ModeInfo,
  intent: Intent,
  hints = rulesets[0].hints,
): string | undefined {
  const use = hints.find((hint) => hint.intent === intent)?.label ?? otherActions?.[intent];
  return use && translate(use);
}

/** The mode that names the controls: that of the open game, or else the one chosen on the controls page. */
export function namingMode({ modes, game, variant, devices }: Model): ModeInfo {
  return infoOf(modes, game ? variant.mode : (devices.shownMode ?? modes[0].id));
}

/** A control that the mode does not name may have a use in the shell. */
function ownName(model: Model, intent: Intent): string | undefined {
  return (
    useIn(namingMode(model), intent, model.game && currentHints(model)) ??
    findMessage(`control-name.${intent}`)
  );
}

/** The controls that do something in the naming mode. */
export function usedIntents(model: Model): Intent[] {
  return ORDER.filter((intent) => ownName(model, intent));
}

/** A control that the naming mode has no use for goes by its name in a mode that has. */
export function controlName(model: Model, intent: Intent): string {
  const others = model.modes.flatMap((mode) => {
    const control = useIn(mode, intent);
    return control ? t('control-of-mode', { control, mode: translate(mode.title) }) : [];
  });
  return ownName(model, intent) ?? others.at(0) ?? intent;
}

/** What a control does in the other modes, which share its binding. */
export function otherUses(model: Model, intent: Intent): string {
  const uses = model.modes.flatMap((mode) => {
    const use = mode !== namingMode(model) && useIn(mode, intent);
    return use ? t('control-use', { mode: translate(mode.title), control: use }) : [];
  });
  return [...uses, ...(intent === 'action' ? [t('control-use.menus')] : [])].join(' ');
}

// The key to a mode's items, such as pick-ups, with a switch for each.
import { GOLD_HEADING } from '../../scene/text/text.ts';
import { translate } from '../../text/messages.ts';
import type { Message, Model } from '../model.ts';
import type { Switch } from '../screen.ts';
import { backButton, button, currentDefinition, type Rows, text } from '../ui/widgets.ts';
import type { Lobby } from './lobby.ts';

export function switchesPage(model: Model, lobby: Lobby): Rows {
  const option = currentDefinition(model).lobby?.switches;
  const done = backButton(model, 'done');
  if (!option) return [[done]];
  const items = option.read(lobby.rules);
  const turnOn = (chosen: typeof items): Message =>
    lobby.choose(
      option.option,
      option.write(
        lobby.rules,
        chosen.map(({ name }) => name),
      ),
    );
  const switches = items.map(
    ({ name, ...item }): Switch => ({
      kind: 'switch',
      id: `switch ${name}`,
      ...item,
      press: turnOn(items.filter((other) => (other.name === name ? !other.isOn : other.isOn))),
    }),
  );
  const allAtOnce = [button('all-on', turnOn(items)), button('all-off', turnOn([]))];
  return [
    [text(translate(option.title), GOLD_HEADING)],
    switches,
    [...(lobby.canChange ? allAtOnce : []), done],
  ];
}

import { openApp } from '../headless-app.ts';

export const LINK = { mode: 'arena', room: 'test' };

/** The whole shell, with a VirtualRoom for its network. `shown` has each link that it put in the address. */
export async function visitor(net, link = LINK, storage = undefined, key = 'me', modes = undefined) {
  const shown = [];
  const abilities = {
    openNetwork: async () => net.network(key),
    showLink: (parameters) => shown.push(parameters),
  };
  const player = await openApp(link, storage, abilities, modes);
  net.framed.add({ frame: (ms) => player.driver.frame(ms) });
  return Object.assign(player, {
    shown,
    type: (widget, text) => player.driver.send({ kind: 'typed', widget, text }),
    async use(widget) {
      player.click(widget);
      await player.arrive();
    },
    async arrive() {
      await player.settle();
      net.run(250);
      return player;
    },
  }).arrive();
}

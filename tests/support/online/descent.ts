import { MODE_DEFINITIONS } from '../../../src/app/modes.ts';
import { createRandom, randomBelow } from '../../../src/core/random.ts';
import { definitionOf } from '../../../src/modes/mode-definition.ts';
import { descentWith } from '../descent-packs.ts';
import { VirtualRoom } from './virtual-room.ts';

export const DESCENT = definitionOf(MODE_DEFINITIONS, 'descent');
export const EXPEDITION = { rules: 'expedition', difficulty: 'normal' };

/** The files of a pack whose campaign is these levels. */
export function campaignOf(levels, story = undefined) {
  const paths = levels.map((_, index) => `levels/floor-${index}.txt`);
  return {
    ...Object.fromEntries(levels.map((rows, index) => [paths[index], `${rows.join('\n')}\n`])),
    'campaigns/run.json': {
      mode: 'descent',
      floors: paths.map((level, index) => ({ level, shop: true, story: index === 0 ? story : undefined })),
    },
  };
}

const SMALL_FLOOR = [
  '################',
  '#%%%%%%%%%%%%%%#',
  '#%%*&%%%%%*&%%%#',
  '#..............#',
  '#.@...$....c.$.#',
  '#....u.....s...#',
  '#..$.....$...=.#',
  '################',
];

/** Two floors and a shop, which bots play in well under a minute. */
export const SHORT_RUN = campaignOf([SMALL_FLOOR, SMALL_FLOOR]);

export const CORRIDOR = ['##########', '#.@.$$$$=#', '##########'];
/** The same in seconds. */
export const TINY_RUN = campaignOf([CORRIDOR, CORRIDOR]);

/** A room whose server has a pack of these files, if any. Its clients have none. */
export function descentRoom(files, { online, ...options } = {}) {
  const definition = { ...DESCENT, online: { ...DESCENT.online, ...online } };
  const hosted = files ? { ...definition, mode: descentWith(files) } : definition;
  const net = new VirtualRoom({ definition: hosted, settings: EXPEDITION, ...options });
  net.definition = definition;
  return net;
}

/** Starts a match. Returns its pilots, its true world, and a list that gets each of the server's events. */
export function startRun(net, ...optionsOfEach) {
  const pilots = optionsOfEach.map((options, seat) => net.join(['Ann', 'Bob', 'Cy', 'Dee'][seat], options));
  net.start(...pilots);
  return { pilots, ...watchServer(net) };
}

export function watchServer({ room }) {
  const { game } = room.match;
  const events = [];
  const step = game.step.bind(game);
  game.step = (inputs) => {
    step(inputs);
    for (const event of game.events.items.slice(0, game.events.count)) events.push({ ...event });
  };
  return { truth: game.world, events };
}

/** From now on the pilot's connection jitters, and stalls and is cut this often on average. */
export function roughen(net, pilot, seed, { stallEveryMs = 0, cutEveryMs = 0 } = {}) {
  const random = createRandom(seed);
  let stalledUntilMs = 0;
  net.framed.add({
    frame(elapsedMs) {
      const happens = (everyMs) => everyMs > 0 && randomBelow(random, everyMs) < elapsedMs;
      if (happens(stallEveryMs)) stalledUntilMs = net.nowMs + 200 + randomBelow(random, 2300);
      if (happens(cutEveryMs)) {
        pilot.link.cut();
        pilot.link = net.connect(pilot.roomClient);
      }
      pilot.link.delayMs = 60 + randomBelow(random, 60);
      pilot.link.isStalled = net.nowMs < stalledUntilMs;
    },
  });
}

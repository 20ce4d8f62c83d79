import { startServer } from '../command.ts';
import { ONE_ROUND } from './pilot.ts';
import { ROUGH, startRoughProxy } from './rough-proxy.ts';
import { serverHash, until, visit } from './sockets.ts';

const CLASSIC = { rules: 'classic', difficulty: 'normal' };
const LONGEST_MATCH_MS = 600_000;

/** A cut may come while a client is first joining, where a person would press the button again. */
async function insist(url, destination, options) {
  for (let tries = 0; tries < 5; tries++) {
    const pilot = await visit(url, destination, options);
    if (pilot.room) return pilot;
  }
  throw new Error(`Could not join ${destination.code}`);
}

async function playOne(url, index, { clients, settingsOf, bot, fuseAfterMs, definition }) {
  const destination = { to: 'open', code: `ROUGH-${index}`, settings: settingsOf(index) };
  const pilots = [];
  for (let seat = 0; seat < clients; seat++)
    pilots.push(
      await insist(url, destination, {
        key: `rough-${index}-${seat}`.padEnd(16, '-'),
        bot,
        fuseAfterMs,
        definition,
      }),
    );
  await until(() => {
    // Said again, since a cut may lose it.
    for (const pilot of pilots) if (!pilot.match && Math.random() < 0.1) pilot.ready();
    return pilots.every((pilot) => pilot.match);
  });
  await until(() => pilots.every((pilot) => pilot.isDone || pilot.reason !== undefined), LONGEST_MATCH_MS);
  const agrees = pilots.every((pilot) => pilot.isDone && pilot.hash === serverHash(pilot.replay, definition));
  for (const pilot of pilots) pilot.visit.leave();
  return { agrees, pilots };
}

/** Bots play whole matches through the game's own client, a rough proxy and the built server. */
export async function playRoughMatches(count, options = {}) {
  const { atOnce = 25, conditions = ROUGH, serverArgs = [] } = options;
  const match = {
    clients: 4,
    bot: 'normal',
    settingsOf: (index) => (index % 10 === 9 ? CLASSIC : ONE_ROUND),
    ...options,
  };
  const server = await startServer(['--max-per-ip', '2000', ...serverArgs]);
  const proxy = await startRoughProxy(server.url, 'rough', conditions);
  const results = [];
  const indices = Array(count).keys();
  async function work() {
    for (const index of indices) results.push(await playOne(proxy.url, index, match));
  }
  try {
    await Promise.all(Array.from({ length: atOnce }, work));
  } finally {
    proxy.stop();
    await server.stop();
  }
  return {
    agreed: results.filter(({ agrees }) => agrees).length,
    pilots: results.flatMap(({ pilots }) => pilots),
    proxy,
  };
}

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SINGLE_FILE_NAME } from '../assets/site-table.ts';
import { InputError, printable } from '../core/input-error.ts';
import { addressesForOthers, DEFAULT_PORT, hostAndPort } from '../server/addresses.ts';
import { ASSET_FOLDERS } from '../server/asset-files.ts';
import { hostedGame } from '../server/hosted-game.ts';
import type { MatchServer } from '../server/matches/match-server.ts';
import type { Site } from '../server/site-server.ts';
import { defineCommand, type Values, wholeNumber } from './command.ts';
import { MATCH_OPTIONS, type MatchValues, makeReplayFolder, readMatchOptions } from './match-options.ts';
import { builtPath, definitionsWith, openPack, PACK_OPTION } from './open-pack.ts';
import { warnOfUnusedParts, watchPack } from './served-pack.ts';

const LOOPBACK = '127.0.0.1';
const EVERY_INTERFACE = '0.0.0.0';

/** SIGTERM lets the matches finish. Ctrl+C, or a second signal, only tells the players. */
function stopOnSignals(matches: MatchServer): void {
  const stop = (): Promise<never> => matches.close().then(() => process.exit(0));
  process.once('SIGINT', stop);
  process.once('SIGTERM', () => {
    process.once('SIGTERM', stop);
    matches.drain().then(stop);
  });
}

/** Serves a built site and hosts matches as the options ask, and prints the address. */
export async function startServing(
  siteFolder: string,
  {
    port,
    host = LOOPBACK,
    assets,
    pack: packPath,
    ...values
  }: Values<'port' | 'host' | 'assets' | 'pack'> & MatchValues,
  takesSaves = false,
  singleFile = (): Promise<string> => readFile(builtPath(SINGLE_FILE_NAME), 'utf8'),
): Promise<Site> {
  if (!existsSync(join(siteFolder, 'index.html')))
    throw new InputError('the site has not been built; run "npm run build"');
  if (host === '') throw new InputError('--host needs a value');
  if (assets !== undefined && !ASSET_FOLDERS.some((folder) => existsSync(join(assets, folder)))) {
    throw new InputError(
      `--assets: ${printable(assets)} has no shaders/ or sprites/ folder in it; a pack goes with --pack`,
    );
  }
  // The project's own content and text are built in.
  if (assets !== undefined && !(takesSaves && assets === '.')) warnOfUnusedParts(assets);
  const options = readMatchOptions(values);
  const pack = packPath === undefined ? undefined : await openPack(packPath, siteFolder);
  if (values.replays !== undefined) makeReplayFolder(values.replays);
  // Loaded only now, so that the other commands start without Colyseus and Express's parts.
  const { serveSite } = await import('../server/site-server.ts');
  const { MatchServer } = await import('../server/matches/match-server.ts');
  let definitions = definitionsWith(pack);
  const matches = new MatchServer(
    options,
    hostedGame(values.replays, () => definitions),
  );
  const site = await serveSite({
    siteFolder,
    assetFolder: assets,
    pack,
    takesSaves,
    singleFile,
    host,
    intercept: (route, request, response) => matches.answer(route, request, response),
    port: port === undefined ? undefined : wholeNumber('port', port, 0, 65_535),
  });
  const forOthers = addressesForOthers(host, site.port);
  const ownAddress = options.address ?? forOthers[0] ?? hostAndPort(host, site.port);
  await matches.attachTo(site.server, options.redis && ownAddress, site.takeUpgrade);
  stopOnSignals(matches);
  if (packPath !== undefined)
    watchPack(packPath, siteFolder, (changed) => {
      definitions = definitionsWith(changed);
      site.usePack(changed);
    });
  console.log(site.url);
  for (const address of forOthers)
    console.error(`For others on the network, and for links to share: http://${address}/`);
  return site;
}

export const serve = defineCommand({
  name: 'serve',
  summary: 'Serves the game, hosts online matches, and prints its address.',
  options: {
    port: { value: 'N', help: `0 picks a free one (default: the first free one from ${DEFAULT_PORT})` },
    host: {
      value: '[H]',
      bareValue: EVERY_INTERFACE,
      help: `the address to listen on; alone, every interface (default ${LOOPBACK}, this machine only)`,
    },
    assets: { value: 'DIR', help: "lays DIR/shaders and DIR/sprites over the game's own, and watches them" },
    pack: PACK_OPTION,
    ...MATCH_OPTIONS,
  },
  run: (values) => startServing(builtPath('site'), values),
});

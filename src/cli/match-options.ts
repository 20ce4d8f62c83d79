import { mkdirSync } from 'node:fs';
import { InputError, printable, quote, within } from '../core/input-error.ts';
import { causeOf } from '../drivers/terminal/storage.ts';
import { checkFolder } from '../drivers/terminal/write-file.ts';
import type { MatchOptions } from '../server/matches/match-server.ts';
import { type Values, wholeNumber } from './command.ts';

const DEFAULTS = {
  'max-load': 75,
  'max-rooms': 500,
  'max-clients': 2000,
  'max-per-ip': 128,
  drain: 120,
  'redis-timeout': 2000,
};
const MOST = 1_000_000;

export const MATCH_OPTIONS = {
  origin: {
    value: 'A,B',
    help: 'other sites whose pages may play here: https://example.org, null for a file, or *',
  },
  'behind-proxy': { help: "takes each player's address from X-Forwarded-For" },
  'max-load': {
    value: 'PERCENT',
    help: `how much of a core matches may fill; 100 for no limit (default ${DEFAULTS['max-load']})`,
  },
  'max-rooms': { value: 'N', help: `the most rooms at once (default ${DEFAULTS['max-rooms']})` },
  'max-clients': { value: 'N', help: `the most connections to rooms (default ${DEFAULTS['max-clients']})` },
  'max-per-ip': { value: 'N', help: `the most of them from one address (default ${DEFAULTS['max-per-ip']})` },
  drain: { value: 'SECONDS', help: `how long matches may go on after SIGTERM (default ${DEFAULTS.drain})` },
  replays: { value: 'DIR', help: 'keeps the replay of every match there' },
  redis: { value: 'URL', help: 'shares rooms with every server that names the same Redis' },
  'redis-timeout': {
    value: 'MS',
    help: `how long Redis may take to answer (default ${DEFAULTS['redis-timeout']})`,
  },
  address: {
    value: 'HOST',
    help: 'with --redis: where players reach this very server (default: its host and port)',
  },
};

export type MatchValues = Values<keyof typeof MATCH_OPTIONS>;

function readOrigin(typed: string): string {
  if (typed === '*' || typed === 'null') return typed;
  if (/^https?:\/\//i.test(typed) && URL.canParse(typed)) return new URL(typed).origin;
  throw new InputError(
    `--origin takes addresses such as https://example.org, or null or *, not ${quote(typed)}`,
  );
}

function readRedis(typed: string): URL {
  if (/^rediss?:\/\/./.test(typed) && URL.canParse(typed)) return new URL(typed);
  throw new InputError('--redis takes an address such as redis://localhost:6379');
}

function readAddress(typed: string): string {
  const address = typed.replace(/^(http|ws)s?:\/\/|\/$/gi, '');
  if (/^[\w.:[\]-]+(\/[\w.-]+)*$/.test(address)) return address;
  throw new InputError(
    `--address takes a host, with any port and path, such as example.org/a, not ${quote(typed)}`,
  );
}

export function readMatchOptions(values: MatchValues): MatchOptions {
  const { origin, redis, address } = values;
  const number = (name: keyof typeof DEFAULTS, least: number, most = MOST): number =>
    wholeNumber(name, values[name] ?? String(DEFAULTS[name]), least, most);
  for (const name of ['address', 'redis-timeout'] as const)
    if (values[name] !== undefined && redis === undefined)
      throw new InputError(`--${name} is only for use with --redis`);
  return {
    origins: origin?.split(',').map((typed) => readOrigin(typed.trim())) ?? [],
    isBehindProxy: values['behind-proxy'] !== undefined,
    mostLoad: number('max-load', 1, 100) / 100,
    mostRooms: number('max-rooms', 0),
    mostClients: number('max-clients', 1),
    mostPerAddress: number('max-per-ip', 1),
    drainSeconds: number('drain', 0),
    redis: redis === undefined ? undefined : readRedis(redis),
    redisTimeoutMs: number('redis-timeout', 100, 60_000),
    address: address === undefined ? undefined : readAddress(address),
  };
}

export function makeReplayFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new InputError(`--replays: cannot make the folder ${printable(folder)}: ${causeOf(error)}`);
  }
  within('--replays', () => checkFolder(folder));
}

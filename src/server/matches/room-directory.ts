import { type IRoomCache, matchMaker } from '@colyseus/core';
import type { Redis } from 'ioredis';
import { InputError, messageOf } from '../../core/input-error.ts';
import { reason } from '../../net/reasons.ts';
import { log, logThrottled } from './operator-log.ts';
import { HttpRefusal } from './refusal.ts';

/** In time-outs. Every process reconnects and renews well within `recovery`. */
const PERIODS = { renewal: 0.5, recovery: 2, lease: 3 };
/** While this key exists, a room that is not listed may only be waiting for its process to list it again. */
const RECOVERING_KEY = 'deepfuse:recovering';
const roomKey = (code: string): string => `deepfuse:room:${code}`;
const processKey = (): string => `deepfuse:process:${matchMaker.processId}`;

/**
 * KEYS: the recovery mark, the process, then its rooms. ARGV: the length of a recovery and of a lease, the rooms'
 * listings, then what the process knows of an outage. Returns the keys that another process holds.
 */
const RENEW = `
  local history = ARGV[#ARGV]
  if history == 'outage' or (history == 'steady' and redis.call('EXISTS', KEYS[2]) == 0) then
    redis.call('SET', KEYS[1], 1, 'PX', ARGV[1])
  end
  redis.call('SET', KEYS[2], 1, 'PX', ARGV[2])
  local taken = {}
  for i = 3, #KEYS do
    local held = redis.call('GET', KEYS[i])
    if held and held ~= ARGV[i] then table.insert(taken, KEYS[i])
    else redis.call('SET', KEYS[i], ARGV[i], 'PX', ARGV[2]) end
  end
  return taken`;
const RELEASE = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;

const listingOf = (roomId: string): string => {
  const { processId, publicAddress } = matchMaker;
  return JSON.stringify({ roomId, processId, publicAddress });
};

export const directoryDown = (): HttpRefusal => new HttpRefusal(503, reason('online-server.directory-down'));

/**
 * Says which process holds each room. A process knows its own rooms without Redis, which holds only leases on their
 * codes. They are all renewed every moment, so whatever an outage loses is listed again, and the leases of rooms and
 * processes that have gone run out.
 */
export class RoomDirectory {
  private readonly redis: Redis;
  private readonly timeoutMs: number;
  private history: 'new' | 'steady' | 'outage' = 'new';

  constructor(redis: Redis, timeoutMs: number) {
    this.redis = redis;
    this.timeoutMs = timeoutMs;
    redis.on('close', () => this.noteOutage('the connection closed'));
  }

  get isUp(): boolean {
    return this.history === 'steady';
  }

  /** Throws an InputError if Redis will not take the leases. */
  async start(): Promise<void> {
    await this.renew([]).catch((error) => Promise.reject(new InputError(`--redis: ${messageOf(error)}`)));
    const renewAll = async (): Promise<void> => {
      await this.list((await matchMaker.query()).map(({ roomId }) => roomId));
      setTimeout(renewAll, PERIODS.renewal * this.timeoutMs).unref();
    };
    await renewAll();
  }

  /**
   * Another process's room. With `mustBeSure`, it throws a HttpRefusal where the room may exist unlisted, since
   * "no such room" would end a player's tries to rejoin, or open a twin.
   */
  async find(code: string, mustBeSure: boolean): Promise<IRoomCache | undefined> {
    const [listing, ownLease, recovering] = await this.redis
      .mget(roomKey(code), processKey(), RECOVERING_KEY)
      .catch(() => Promise.reject(directoryDown()));
    // A lease of our own is that of a room which has closed.
    if (listing) return listing === listingOf(code) ? undefined : JSON.parse(listing);
    if (mustBeSure && (!this.isUp || !ownLease || recovering)) throw directoryDown();
    return undefined;
  }

  /** It never fails, since the next renewal tries again. */
  async list(codes: readonly string[]): Promise<void> {
    await this.renew(codes).catch((error) => this.noteOutage(messageOf(error)));
  }

  unlist(code: string): void {
    this.redis.eval(RELEASE, 1, roomKey(code), listingOf(code)).catch(() => {});
  }

  private async renew(codes: readonly string[]): Promise<void> {
    const keys = [RECOVERING_KEY, processKey(), ...codes.map(roomKey)];
    const periods = [PERIODS.recovery, PERIODS.lease].map((period) => period * this.timeoutMs);
    const args = [...keys, ...periods, ...codes.map(listingOf), this.history];
    const taken = (await this.redis.eval(RENEW, keys.length, ...args)) as string[];
    if (this.history === 'outage') log('Redis is back, and the rooms are listed again.');
    this.history = 'steady';
    if (taken.length > 0)
      logThrottled(
        'twin',
        `another server holds ${taken.join(', ')}, so only this one finds its own room of that code.`,
      );
  }

  private noteOutage(cause: string): void {
    if (this.history !== 'steady') return;
    this.history = 'outage';
    logThrottled(
      'redis',
      `Redis is out of reach: ${cause}. Matches go on, but no room can open until it is back.`,
    );
  }
}

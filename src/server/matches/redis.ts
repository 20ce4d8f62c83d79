import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { InputError, messageOf } from '../../core/input-error.ts';
import { RoomDirectory } from './room-directory.ts';

const FIRST_ANSWER_MS = 4000;

/** Carries Colyseus's calls between processes. */
class SharedPresence extends RedisPresence {
  /** Later trouble is reported by the directory, and the connections come back by themselves. */
  async whenReady(): Promise<void> {
    const connections = [this.pub, this.sub];
    // Its own listeners would print every failed try.
    for (const connection of connections) connection.removeAllListeners('error').on('error', () => {});
    await new Promise((resolve, reject) => {
      setTimeout(reject, FIRST_ANSWER_MS, new Error('it did not answer')).unref();
      const readies = connections.map(
        (connection) => new Promise((ready) => connection.once('error', reject).once('ready', ready)),
      );
      Promise.all(readies).then(resolve);
    });
  }

  /** A room must open whole even if Redis goes meanwhile. Every topic is subscribed to again when it is back. */
  override subscribe(...args: Parameters<RedisPresence['subscribe']>): Promise<this> {
    return super.subscribe(...args).catch(() => this);
  }

  /** A connection that only listens would never notice that the other end has gone. */
  keepAlive(everyMs: number): void {
    setInterval(() => this.sub.ping().catch(() => {}), everyMs).unref();
  }
}

export async function connectRedis(
  url: URL,
  timeoutMs: number,
): Promise<{ presence: RedisPresence; directory: RoomDirectory }> {
  // A command fails at once while Redis is away, so nobody waits for it, and nothing stale is sent once it is back.
  const redis = new Redis(url.href, {
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    // Otherwise ioredis takes a subscriber that times out in this greeting for ready, and never reconnects it.
    disableClientInfo: true,
    connectTimeout: timeoutMs,
    socketTimeout: timeoutMs,
    retryStrategy: () => timeoutMs / 4,
  });
  const presence = new SharedPresence(redis);
  try {
    await presence.whenReady();
  } catch (error) {
    // Only the host is named, since the address may hold a password.
    throw new InputError(
      `--redis: cannot use ${url.host}: ${messageOf(error) || 'it refused the connection'}`,
    );
  }
  presence.keepAlive(timeoutMs);
  return { presence, directory: new RoomDirectory(redis, timeoutMs) };
}

import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { InputError, messageOf } from '../../core/input-error.ts';

const TIMEOUT_MS = 4000;

class SharedPresence extends RedisPresence {
  /** On the same connection, whose errors are already listened for. */
  createDriver(): RedisDriver {
    return new RedisDriver(this.pub);
  }

  /** Later trouble is reported, and the connection comes back by itself. */
  whenReady(): Promise<void> {
    // Its own listeners would print every failed try.
    for (const connection of [this.pub, this.sub])
      connection.removeAllListeners('error').on('error', () => {});
    return new Promise((resolve, reject) => {
      setTimeout(reject, TIMEOUT_MS, new Error('it did not answer')).unref();
      this.pub.once('error', reject).once('ready', () => {
        this.pub.on('reconnecting', reportOutage());
        resolve();
      });
    });
  }
}

function reportOutage(): () => void {
  let reportedAtMs = -Infinity;
  return () => {
    if (performance.now() - reportedAtMs < 60_000) return;
    reportedAtMs = performance.now();
    console.error(
      'deepfuse: Redis is out of reach. Matches go on, but nobody can join one until it is back.',
    );
  };
}

export async function connectRedis(url: URL): Promise<{ presence: RedisPresence; driver: RedisDriver }> {
  const presence = new SharedPresence(url.href);
  try {
    await presence.whenReady();
  } catch (error) {
    // Only the host is named, since the address may hold a password.
    throw new InputError(
      `--redis: cannot use ${url.host}: ${messageOf(error) || 'it refused the connection'}`,
    );
  }
  return { presence, driver: presence.createDriver() };
}

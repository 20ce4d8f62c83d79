import { connect, createServer } from 'node:net';
import { createRandom, randomBelow } from '../../../src/core/random.ts';

/** The stalls and cuts of each connection come at random, this often on average. */
export const ROUGH = {
  roundTripMs: 150,
  jitterMs: 30,
  stallEveryMs: 20_000,
  stallMs: [200, 1500],
  cutEveryMs: 45_000,
};
const CHECK_MS = 100;

/** A TCP proxy on loopback to a server on loopback, which delays, stalls and cuts what passes. */
export async function startRoughProxy(serverUrl, seed, conditions = ROUGH) {
  const { roundTripMs, jitterMs, stallEveryMs, stallMs, cutEveryMs } = conditions;
  const random = createRandom(seed);
  const between = (least, most) => least + randomBelow(random, most - least + 1);
  const happens = (everyMs) => everyMs > 0 && randomBelow(random, everyMs) < CHECK_MS;
  const links = new Set();
  const proxy = { stalls: 0, cuts: 0, bytes: { up: 0, down: 0 } };

  /** TCP keeps its order, so a slow packet holds up those behind it. */
  function carry(from, to, link) {
    const queue = [];
    function flush() {
      while (queue.length > 0) {
        const waitMs = Math.max(queue[0].dueMs, link.stalledUntilMs) - performance.now();
        if (waitMs > 0.5) return void setTimeout(flush, waitMs).unref();
        const { chunk } = queue.shift();
        if (chunk) to.write(chunk);
        else to.end();
      }
    }
    function post(chunk) {
      // Each way varies by half of the jitter, so the round trip varies by all of it.
      const dueMs = performance.now() + between(roundTripMs - jitterMs, roundTripMs + jitterMs) / 2;
      if (queue.push({ chunk, dueMs }) === 1) flush();
    }
    from
      .setNoDelay()
      .on('data', post)
      .on('close', () => post())
      .on('error', () => {});
  }

  const server = createServer((client) => {
    const upstream = connect(Number(new URL(serverUrl).port), '127.0.0.1');
    const link = { stalledUntilMs: 0, cut: () => [client, upstream].map((socket) => socket.destroy()) };
    client.once('data', (head) => (link.isPlayer = /upgrade: websocket/i.test(String(head))));
    client.on('data', ({ length }) => (proxy.bytes.up += length));
    upstream.on('data', ({ length }) => (proxy.bytes.down += length));
    carry(client, upstream, link);
    carry(upstream, client, link);
    links.add(link);
    client.on('close', () => links.delete(link));
  });
  const weather = setInterval(() => {
    for (const link of links) {
      if (!link.isPlayer) continue;
      if (happens(stallEveryMs)) {
        proxy.stalls++;
        link.stalledUntilMs = performance.now() + between(...stallMs);
      } else if (happens(cutEveryMs)) {
        proxy.cuts++;
        link.cut();
      }
    }
  }, CHECK_MS);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return Object.assign(proxy, {
    url: `http://127.0.0.1:${server.address().port}/`,
    cutAll: () => [...links].map((link) => link.cut()),
    stallAll: (ms) =>
      [...links]
        .filter(({ isPlayer }) => isPlayer)
        .map((link) => (link.stalledUntilMs = performance.now() + ms)),
    stop() {
      clearInterval(weather);
      proxy.cutAll();
      server.close();
    },
  });
}

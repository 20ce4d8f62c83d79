import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { type Reason, reason } from '../../net/reasons.ts';
import { TokenBucket } from './token-bucket.ts';

/** An address may make as many join requests in this time as it may have connections. */
const JOIN_PERIOD_SECONDS = 30;
const SWEEP_MS = 60_000;

export interface AdmissionOptions {
  /** Other sites whose pages may play here, or `*`. */
  readonly origins: readonly string[];
  readonly isBehindProxy: boolean;
  readonly mostClients: number;
  readonly mostPerAddress: number;
}

/** Why a request is refused. */
export class HttpRefusal extends Error {
  readonly status: number;
  readonly reason: Reason;

  constructor(status: number, why: Reason) {
    super(why.key);
    this.reason = why;
    this.status = status;
  }
}

/** Decides who may connect, by the origin of their page, their rate of requests, and the limits on connections. */
export class AdmissionControl {
  clients = 0;
  private readonly options: AdmissionOptions;
  private readonly addresses = new Map<string, { connections: number; readonly joins: TokenBucket }>();

  constructor(options: AdmissionOptions) {
    this.options = options;
    setInterval(() => {
      for (const [address, { connections, joins }] of this.addresses)
        if (connections === 0 && joins.isFull) this.addresses.delete(address);
    }, SWEEP_MS).unref();
  }

  /** Throws a HttpRefusal. */
  checkJoin(request: IncomingMessage): void {
    this.checkOrigin(request);
    if (!this.usageOf(request).joins.spend())
      throw new HttpRefusal(429, reason('online-server.too-many-tries'));
    this.checkCapacity(request);
  }

  /** Counts the socket until it closes, or throws a HttpRefusal. */
  admit(request: IncomingMessage, socket: Socket): void {
    this.checkCapacity(request);
    const usage = this.usageOf(request);
    usage.connections++;
    this.clients++;
    socket.once('close', () => {
      usage.connections--;
      this.clients--;
    });
  }

  /** Only a browser sends an origin, and only a browser can be tricked by another site's page. */
  private checkOrigin({ headers: { origin, host } }: IncomingMessage): void {
    const { origins } = this.options;
    if (origin === undefined || origins.includes('*') || origins.includes(origin)) return;
    if (origin.replace(/^https?:\/\//, '') === host) return;
    throw new HttpRefusal(403, reason('online-server.wrong-origin', { origin: origin.slice(0, 100) }));
  }

  private checkCapacity(request: IncomingMessage): void {
    if (this.clients >= this.options.mostClients) throw new HttpRefusal(503, reason('online-server.full'));
    if (this.usageOf(request).connections >= this.options.mostPerAddress)
      throw new HttpRefusal(429, reason('online-server.too-many-players'));
  }

  private usageOf({ headers, socket }: IncomingMessage): {
    connections: number;
    readonly joins: TokenBucket;
  } {
    const { isBehindProxy, mostPerAddress } = this.options;
    // The last is the one that our own proxy added. A client can forge the others.
    const forwarded = isBehindProxy
      ? String(headers['x-forwarded-for'] ?? '')
          .split(',')
          .at(-1)
          ?.trim()
      : '';
    const address = forwarded || (socket.remoteAddress ?? '');
    const usage = this.addresses.get(address) ?? {
      connections: 0,
      joins: new TokenBucket(mostPerAddress / JOIN_PERIOD_SECONDS, 2 * mostPerAddress),
    };
    this.addresses.set(address, usage);
    return usage;
  }
}

import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { printable } from '../../core/input-error.ts';
import { reason } from '../../net/reasons.ts';
import { loggedRefusal } from './refusal.ts';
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

interface Usage {
  connections: number;
  readonly joins: TokenBucket;
}

/** Decides who may connect, by the origin of their page, their rate of requests, and the limits on connections. */
export class AdmissionControl {
  clients = 0;
  private readonly options: AdmissionOptions;
  private readonly addresses = new Map<string, Usage>();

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
      throw loggedRefusal(429, reason('online-server.too-many-tries'), this.advice(request, 'tries'));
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
    const shown = origin.slice(0, 100);
    const advice = `their page is of another site. If you trust it, add --origin ${printable(shown)}`;
    throw loggedRefusal(403, reason('online-server.wrong-origin', { origin: shown }), advice);
  }

  private checkCapacity(request: IncomingMessage): void {
    const { mostClients, mostPerAddress } = this.options;
    if (this.clients >= mostClients)
      throw loggedRefusal(
        503,
        reason('online-server.full'),
        `all ${mostClients} connections are in use. Raise --max-clients`,
      );
    if (this.usageOf(request).connections >= mostPerAddress)
      throw loggedRefusal(429, reason('online-server.too-many-players'), this.advice(request, 'connections'));
  }

  private advice(request: IncomingMessage, what: 'tries' | 'connections'): string {
    const { isBehindProxy, mostPerAddress } = this.options;
    const address = printable(this.addressOf(request).slice(0, 100));
    const advice = `too many ${what} from ${address}. Raise --max-per-ip, which is ${mostPerAddress}`;
    const looksProxied = !isBehindProxy && 'x-forwarded-for' in request.headers;
    return looksProxied ? `${advice}, or use --behind-proxy if that address is your proxy` : advice;
  }

  private addressOf({ headers, socket }: IncomingMessage): string {
    // The last is the one that our own proxy added. A client can forge the others.
    const forwarded = String(headers['x-forwarded-for'] ?? '')
      .split(',')
      .at(-1)
      ?.trim();
    return (this.options.isBehindProxy && forwarded) || (socket.remoteAddress ?? '');
  }

  private usageOf(request: IncomingMessage): Usage {
    const { mostPerAddress } = this.options;
    const address = this.addressOf(request);
    const usage = this.addresses.get(address) ?? {
      connections: 0,
      joins: new TokenBucket(mostPerAddress / JOIN_PERIOD_SECONDS, 2 * mostPerAddress),
    };
    this.addresses.set(address, usage);
    return usage;
  }
}

import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { Allowance } from './allowance.ts';

/** An address may ask to join as often as it may have connections, in this time. */
const JOIN_PERIOD_SECONDS = 30;
const SWEEP_MS = 60_000;

export interface GateOptions {
  /** Other sites whose pages may play here, or `*`. */
  readonly origins: readonly string[];
  readonly isBehindProxy: boolean;
  readonly mostClients: number;
  readonly mostPerAddress: number;
}

/** Why a request is turned away, in words for the player. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Decides who may come in: by the page that they come from, and by how many are in already. */
export class Gate {
  clients = 0;
  private readonly options: GateOptions;
  private readonly callers = new Map<string, { connections: number; readonly joins: Allowance }>();

  constructor(options: GateOptions) {
    this.options = options;
    setInterval(() => {
      for (const [address, { connections, joins }] of this.callers)
        if (connections === 0 && joins.isFull) this.callers.delete(address);
    }, SWEEP_MS).unref();
  }

  /** Throws a Refused. */
  checkJoin(request: IncomingMessage): void {
    this.checkOrigin(request);
    if (!this.callerOf(request).joins.spend()) throw new Refused(429, 'Too many tries. Wait a moment.');
    this.checkRoom(request);
  }

  /** Counts the socket until it closes, or throws a Refused. */
  admit(request: IncomingMessage, socket: Socket): void {
    this.checkRoom(request);
    const caller = this.callerOf(request);
    caller.connections++;
    this.clients++;
    socket.once('close', () => {
      caller.connections--;
      this.clients--;
    });
  }

  /** Only a browser sends an origin, and only a browser can be tricked by another site's page. */
  private checkOrigin({ headers: { origin, host } }: IncomingMessage): void {
    const { origins } = this.options;
    if (origin === undefined || origins.includes('*') || origins.includes(origin)) return;
    if (origin.replace(/^https?:\/\//, '') === host) return;
    throw new Refused(
      403,
      `This server takes no players from this site. It needs: --origin ${origin.slice(0, 100)}`,
    );
  }

  private checkRoom(request: IncomingMessage): void {
    if (this.clients >= this.options.mostClients)
      throw new Refused(503, 'The server is full. Try again later.');
    if (this.callerOf(request).connections >= this.options.mostPerAddress)
      throw new Refused(429, 'Too many players are connected from your address.');
  }

  private callerOf({ headers, socket }: IncomingMessage): { connections: number; readonly joins: Allowance } {
    const { isBehindProxy, mostPerAddress } = this.options;
    // The last is the one that our own proxy added. A client can forge the others.
    const forwarded = isBehindProxy
      ? String(headers['x-forwarded-for'] ?? '')
          .split(',')
          .at(-1)
          ?.trim()
      : '';
    const address = forwarded || (socket.remoteAddress ?? '');
    const caller = this.callers.get(address) ?? {
      connections: 0,
      joins: new Allowance(mostPerAddress / JOIN_PERIOD_SECONDS, 2 * mostPerAddress),
    };
    this.callers.set(address, caller);
    return caller;
  }
}

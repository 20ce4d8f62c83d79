import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import { LIMITS } from '../../net/limits.ts';
import { MESSAGE_TYPE } from '../../net/network.ts';
import { TokenBucket } from './token-bucket.ts';

const POLICY_VIOLATION = 1008;
const CLOSING_MS = 1000;
const FRAMES: readonly (string | symbol)[] = ['message', 'ping', 'pong'];

/** Of all that Colyseus would decode, the game uses only these. */
function isKnown(frame: Buffer): boolean {
  if (frame[0] === Protocol.ROOM_DATA_BYTES) return frame[1] === MESSAGE_TYPE;
  return frame.length === 1 && (frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM);
}

/** Applies the limits on a connection before Colyseus sees anything of it. */
export class GuardedSocket extends WebSocket {
  private readonly rateLimit = new TokenBucket(LIMITS.messagesPerSecond, LIMITS.messageBurst);
  private isRefused = false;

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (!FRAMES.includes(event)) return super.emit(event, ...args);
    if (!this.rateLimit.spend()) this.refuse('too many messages');
    else if (event === 'message' && !isKnown(args[0] as Buffer)) this.refuse('an unknown message');
    return !this.isRefused && super.emit(event, ...args);
  }

  private refuse(cause: string): void {
    if (this.isRefused) return;
    this.isRefused = true;
    this.close(POLICY_VIOLATION, cause);
    // Reading the rest of a flood would take time from the other rooms.
    this.pause();
    setTimeout(() => this.terminate(), CLOSING_MS).unref();
  }
}

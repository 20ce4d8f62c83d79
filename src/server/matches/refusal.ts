import type { Reason } from '../../net/reasons.ts';
import { logThrottled } from './operator-log.ts';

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

/** A refusal that an option would have prevented. The player gets `why`, and the log gets `advice`. */
export function loggedRefusal(status: number, why: Reason, advice: string): HttpRefusal {
  logThrottled(why.key, `refused a player: ${advice}`);
  return new HttpRefusal(status, why);
}

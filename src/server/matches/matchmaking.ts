import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { InputError } from '../../core/input-error.ts';
import { CODE_LETTERS, NEW_CODE_LENGTH, readCode } from '../../net/names.ts';
import { ROOM_NAME, type RoomRequest } from '../../net/network.ts';
import { reason } from '../../net/reasons.ts';
import type { HostedRoom, NewRoomOptions } from './hosted-room.ts';
import { HttpRefusal } from './refusal.ts';
import { directoryDown, type RoomDirectory } from './room-directory.ts';

const LOCK = { seconds: 4, pollMs: 10 };
/** With a mode's id after it, holds the code of the quick match that is filling. */
const FILLING_KEY = 'deepfuse:filling';

/** Runs `work` while no other process, and no other request, does under that name. */
async function exclusively<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const { presence } = matchMaker;
  const key = `deepfuse:lock:${name}`;
  // After the wait, the holder is taken to have died.
  const deadline = Date.now() + LOCK.seconds * 1000;
  while ((await presence.incr(key)) > 1 && Date.now() < deadline) await sleep(LOCK.pollMs);
  try {
    return await work();
  } finally {
    await presence.del(key);
  }
}

/** Finds or makes the room that a player asks for. A room's id is its code, so finding one is a single look-up. */
export class Matchmaking {
  /** Only where several processes share their rooms. */
  directory: RoomDirectory | undefined;
  private readonly checkVacancy: () => void;

  /** `checkVacancy` throws a HttpRefusal if this process may open no more rooms. */
  constructor(checkVacancy: () => void) {
    this.checkVacancy = checkVacancy;
  }

  async reserve(destination: RoomRequest, origin: string): Promise<object> {
    try {
      const room = await this.roomFor(destination);
      return await matchMaker.reserveSeatFor({ ...room, name: ROOM_NAME }, { origin });
    } catch (error) {
      const isExplained = error instanceof HttpRefusal || error instanceof InputError;
      throw !isExplained && this.directory?.isUp === false ? directoryDown() : error;
    }
  }

  /** This process's own rooms come first, so their players can rejoin while Redis is away. */
  private async find(code: string, { mustBeSure = false } = {}): Promise<IRoomCache | undefined> {
    return (await matchMaker.getRoomById(code)) ?? this.directory?.find(code, mustBeSure);
  }

  private async roomFor(destination: RoomRequest): Promise<IRoomCache> {
    const { mode } = destination;
    if (destination.to === 'new')
      return this.createFresh({ mode, isQuick: false, settings: destination.settings });
    if (destination.to === 'quick') return exclusively('quick', () => this.findQuick(mode));
    const code = readCode(destination.code);
    const room = await this.find(code, { mustBeSure: true });
    if (room) return room;
    if (destination.to === 'existing') throw new HttpRefusal(404, reason('online-server.no-room', { code }));
    return exclusively(
      code,
      async () =>
        (await this.find(code, { mustBeSure: true })) ??
        this.create({ code, mode, isQuick: false, isFromLink: true, settings: destination.settings }),
    );
  }

  private async findQuick(mode: string): Promise<IRoomCache> {
    const key = `${FILLING_KEY}:${mode}`;
    const code = await matchMaker.presence.get(key);
    const filling = code && (await this.find(code));
    if (filling && (await promiseSeat(filling))) return filling;
    const room = await this.createFresh({ mode, isQuick: true });
    await Promise.all([promiseSeat(room), matchMaker.presence.set(key, room.roomId)]);
    return room;
  }

  private async createFresh(options: Omit<NewRoomOptions, 'code'>): Promise<IRoomCache> {
    const letters = Array.from(
      { length: NEW_CODE_LENGTH },
      () => CODE_LETTERS[randomInt(CODE_LETTERS.length)],
    );
    const code = letters.join('');
    const room = await exclusively(code, async () =>
      (await this.find(code)) ? undefined : this.create({ ...options, code }),
    );
    return room ?? this.createFresh(options);
  }

  /** Always in this process: the load balancer in front has already chosen. */
  private async create(options: NewRoomOptions): Promise<IRoomCache> {
    this.checkVacancy();
    const room = await matchMaker.handleCreateRoom(ROOM_NAME, options);
    await this.directory?.list([room.roomId]);
    return room;
  }
}

function promiseSeat({ roomId }: IRoomCache): Promise<boolean> {
  return matchMaker.remoteRoomCall<HostedRoom>(roomId, 'promiseSeat', []).then(Boolean, () => false);
}

import { MODE_DEFINITIONS } from '../../../src/app/modes.ts';
import { onlineDefinitionOf } from '../../../src/modes/mode-definition.ts';
import { versionOf } from '../../../src/net/match-settings.ts';
import { publicHash } from '../../../src/net/secrets.ts';
import { CELL } from '../../../src/systems/position.ts';
import { BOMB, STEER } from '../../../src/systems/steering.ts';

export const PACK = onlineDefinitionOf(MODE_DEFINITIONS, 'arena');
export const ONE_ROUND = { rules: 'party', difficulty: 'normal', options: { wins: '1' } };

export function hello(key, name, { mode } = PACK) {
  return {
    kind: 'hello',
    mode: mode.id,
    version: versionOf(mode),
    key,
    name,
    watches: false,
    awaitedMatch: 0,
  };
}

/** A client with no screen. It notes all that it is told, and a bot plays its seats from the predicted world. */
export class Pilot {
  room;
  match;
  replay;
  /** Why it left the room. */
  reason;
  notices = [];
  news = [];
  events = [];
  drops = 0;
  /** How far each rollback moved a fighter, in cells. */
  corrections = { own: [], others: [] };
  playedMs = 0;

  /** `steer(match, seat)` gives words in place of the bot. After `fuseAfterMs` of play, it sits on its own bomb. */
  constructor({ bot, seed = 'pilot', steer, fuseAfterMs = Infinity } = {}) {
    Object.assign(this, { bot, seed, steer, fuseAfterMs });
  }

  roomChanged = (room) => (this.room = room);
  matchMissed = () => (this.match = undefined);
  replayReceived = (file) => (this.replay = file);
  notify = (text) => this.notices.push(text);
  announce = (text) => this.news.push(text);
  otherModeFound = (mode) => (this.otherMode = mode);
  ended = (reason) => (this.reason = reason);
  connectionChanged = (isUp) => (this.drops += isUp ? 0 : 1);

  matchStarted = (match) => {
    this.match = match;
    this.replay = undefined;
    const { bots } = match.definition;
    this.minds = match.ownSeats.map((seat) =>
      this.steer
        ? () => this.steer(match, seat)
        : bots.create(match.world, this.bot ?? bots.names[0], seat, this.seed),
    );
  };

  presenter = {
    beforeTick() {},
    react: (event) => this.events.push(event),
    words: () => this.minds.map((mind) => (this.playedMs > this.fuseAfterMs ? STEER | BOMB : mind())),
    smoothRollback: (rollBack) => {
      const { world, ownSeats, rules } = this.match;
      const { x, y } = world.components.Position;
      const { tick, round, depth } = world.state;
      const [oldX, oldY] = [x, y].map((column) => column.slice(0, rules.seats + 1));
      rollBack();
      // A new round or floor, or time skipped after a stall, moves everyone without having been wrong.
      if (world.state.tick !== tick || world.state.round !== round || world.state.depth !== depth) return;
      for (let seat = 0; seat < rules.seats; seat++) {
        const cells = Math.hypot(x[seat + 1] - oldX[seat + 1], y[seat + 1] - oldY[seat + 1]) / CELL;
        if (cells > 0) this.corrections[ownSeats.includes(seat) ? 'own' : 'others'].push(cells);
      }
    },
  };

  frame(elapsedMs) {
    const { match } = this;
    if (!match || match.isOver) return;
    if (match.ownSeats.some((seat) => !match.definition.online.isSittingOut?.(match.world, seat)))
      this.playedMs += elapsedMs;
    match.advance(elapsedMs, this.presenter);
  }

  get isDone() {
    return this.match?.isOver === true && this.replay !== undefined;
  }

  get hash() {
    return publicHash(this.match.world);
  }
}

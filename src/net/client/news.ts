// Puts who has come and gone into words. Each function returns an empty text if there is nothing to tell.
import { formatList } from '../../text/format.ts';
import { t } from '../../text/messages.ts';
import { type PlayerName, showPlayerName } from '../../text/player-names.ts';
import { type RoomView, seatsOf } from '../messages.ts';
import type { LiveMatch } from './live-match.ts';

function about(news: 'left' | 'left-match' | 'replaced' | 'back', names: readonly PlayerName[]): string {
  if (names.length === 0) return '';
  return t(`online-news.${news}`, { names: formatList(names.map(showPlayerName)), count: names.length });
}

export function newsOfMembers(before: RoomView, now: RoomView): string {
  const memberOf = ({ members }: RoomView, id: number) => members.find((member) => member.id === id);
  // A host who drops hands over at once, but that is news only once it proves to be more than a reload.
  const oldHost = before.isQuick ? undefined : before.members.at(0);
  // Spectators come and go unannounced, unless they are the host.
  const leavers = before.members.filter(
    (member) => !memberOf(now, member.id) && (before.seats.includes(member.id) || member === oldHost),
  );
  const names = leavers.flatMap(({ id, name }) =>
    before.seats.includes(id) ? seatsOf(before.seats, id).map((seat) => before.names[seat] ?? '') : name,
  );
  const wasPlaying = now.isPlaying && names.some((name) => now.missing.includes(name));
  const left = about(wasPlaying ? 'left-match' : 'left', names);
  const host = oldHost && leavers.includes(oldHost) ? memberOf(now, now.host) : undefined;
  if (!host) return left;
  return host.id === now.you
    ? t('online-news.you-host', { left })
    : t('online-news.host', { left, name: showPlayerName(host.name) });
}

/** `before` is the match's names as they were. */
export function newsOfSeats(before: readonly PlayerName[], { players, names, ownSeats }: LiveMatch): string {
  const changedTo = (isGone: boolean): PlayerName[] =>
    players.filter(
      (_, seat) =>
        !ownSeats.includes(seat) && names[seat] !== before[seat] && (names[seat] === '') === isGone,
    );
  return about('replaced', changedTo(true)) || about('back', changedTo(false));
}

import type { RoomView } from '../../net/messages.ts';
import { GOLD_HEADING } from '../../scene/text/text.ts';
import { t } from '../../text/messages.ts';
import type { Model } from '../model.ts';
import type { Button } from '../screen.ts';
import { backButton, button, HIGHLIGHT, type Rows, text } from '../ui/widgets.ts';
import { linkToRoom } from './links.ts';

export function copyLinkButton(model: Model, room: RoomView): Button {
  const parameters = linkToRoom(model, room);
  return { ...button('copy-link', { kind: 'shareLink', parameters }), link: parameters };
}

/** The room's link as a QR code, for the phones of those who can see this screen. */
export function invitePage(model: Model): Rows {
  const { room, invitation } = model.online;
  if (!room || !invitation) return [[backButton(model)]];
  const { url, qrCode, isLocal } = invitation;
  return [
    [text(t('online-room', { code: room.code }), GOLD_HEADING)],
    [isLocal ? text(t('online-qr-code.local'), HIGHLIGHT) : text(t('online-qr-code.help'))],
    [{ kind: 'qrCode', rows: qrCode, description: t('online-qr-code', { url }) }],
    [backButton(model), copyLinkButton(model, room)],
  ];
}

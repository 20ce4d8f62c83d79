// The pages that list packs and switch between them. They are the shell's questions, made here so that only those who
// use packs load them. A switch loads the page again, which leaves nothing of the last pack behind.
import { fault } from '../../../core/fault.ts';
import { InputError, messageOf } from '../../../core/input-error.ts';
import { writeNamedPack } from '../../../packs/pack-file.ts';
import type { App } from '../../../shell/app.ts';
import { type PackInfo, type PackRequest, packRequest } from '../../../shell/menus/packs.ts';
import type { Answer, Message, Question } from '../../../shell/model.ts';
import { t } from '../../../text/messages.ts';
import { pageParameters } from '../links.ts';
import type { MessageBanner } from '../message-banner.ts';
import { checkZip, type PackLoading, urlOfSource } from './load-pack.ts';
import { keepPack, listPacks, removePack } from './pack-store.ts';
import { addressWith, agreeToFetch, hasBuiltPack, localSource } from './sources.ts';

export interface PackPage extends PackLoading {
  readonly banner: MessageBanner;
}

const answer = (id: string, label: string, message: Message): Answer => ({ id, label, messages: [message] });
const visit = (address: string, agreesTo?: string): Message =>
  packRequest({ kind: 'visit', address, agreesTo });

const shadersAnswer = (): Answer =>
  answer('enable shaders', t('packs-shaders'), packRequest({ kind: 'enableShaders' }));

function linesOf({ author, description }: PackInfo): string[] {
  return [author && t('packs-author', { author }), description].filter(Boolean);
}

/** In the banner, which scrolls and can be copied from. */
export function showRefusal(banner: MessageBanner, error: unknown): void {
  banner.show('pack', []);
  banner.show('pack', [t('packs-refused'), messageOf(error)]);
}

/** `address` is where the player wanted to go. */
export function fetchQuestion(source: string, url: URL, address: string): Question {
  return {
    title: t('packs-fetch.title'),
    lines: [t('packs-fetch.text', { host: url.host }), t('packs-fetch.data')],
    answers: [answer('fetch', t('packs-fetch'), visit(address, source))],
  };
}

export function shadersQuestion(): Question {
  return {
    title: t('packs-shaders.title'),
    lines: [t('packs-shaders.text')],
    answers: [shadersAnswer()],
  };
}

function workshopQuestion(): Question {
  return {
    title: t('packs-workshop.title'),
    lines: [t('packs-workshop.text')],
    answers: [answer('leave the pack', t('packs-leave'), visit(addressWith('', { workshop: '' })))],
  };
}

async function listQuestion({ art }: PackPage, app: App): Promise<Question> {
  const { playing } = app.model.packs;
  const kept = await listPacks().catch(() => []);
  const isAway = hasBuiltPack() && 'pack' in pageParameters();
  return {
    title: playing?.title ?? t('packs'),
    lines: playing ? linesOf(playing) : [t('packs-intro')],
    answers: [
      answer('open a pack', t('packs-open'), { kind: 'askForFile' }),
      ...(playing ? [answer('leave the pack', t('packs-leave'), visit(addressWith('')))] : []),
      ...(playing && art.areShadersDisabled ? [shadersAnswer()] : []),
      ...(isAway ? [answer('built pack', t('packs-built'), visit(addressWith(undefined)))] : []),
      ...kept.map(({ source, info }) =>
        answer(`pack ${source}`, info.title, packRequest({ kind: 'describe', source })),
      ),
    ],
    refusal: t('packs-close'),
  };
}

async function keptQuestion(source: string): Promise<Question | undefined> {
  const info = (await listPacks()).find((kept) => kept.source === source)?.info;
  if (!info) return undefined;
  const host = urlOfSource(source)?.host;
  const isOn = pageParameters().pack === source;
  return {
    title: info.title,
    lines: [
      ...linesOf(info),
      ...(host ? [t('packs-from', { host })] : []),
      ...(isOn ? [] : [t('packs-remove.text')]),
    ],
    answers: [
      answer('play', t('packs-play'), visit(addressWith(source), source)),
      ...(isOn ? [] : [answer('remove', t('packs-remove'), packRequest({ kind: 'remove', source }))]),
    ],
  };
}

const refuseStorage = (): never => {
  throw new InputError(fault('packs-no-storage'));
};

async function go(app: App, address: string): Promise<void> {
  await app.putAway();
  location.assign(address);
}

async function openFile(page: PackPage, app: App, name: string, bytes: Uint8Array): Promise<void> {
  page.banner.show('pack', [t('packs-loading')]);
  const pack = await checkZip(page, name, bytes);
  const source = localSource(pack.info.name);
  await keepPack({ source, info: pack.info }, writeNamedPack(pack)).catch(refuseStorage);
  page.banner.show('pack', []);
  await go(app, addressWith(source));
}

/** Returns the question that comes next, if any. */
async function carryOut(page: PackPage, app: App, request: PackRequest): Promise<Question | undefined> {
  switch (request.kind) {
    case 'list':
      return listQuestion(page, app);
    case 'describe':
      return keptQuestion(request.source);
    case 'offerWorkshop':
      return workshopQuestion();
    case 'remove':
      await removePack(request.source);
      return listQuestion(page, app);
    case 'enableShaders':
      return void (await page.art.enableShaders());
    case 'open':
      return void (await openFile(page, app, request.name, request.bytes));
    case 'visit':
      if (request.agreesTo !== undefined && !agreeToFetch(request.agreesTo)) refuseStorage();
      return void (await go(app, request.address));
  }
}

export async function handlePackRequest(page: PackPage, app: App, request: PackRequest): Promise<void> {
  try {
    const question = await carryOut(page, app, request);
    if (question) app.dispatch({ kind: 'ask', question });
  } catch (error) {
    showRefusal(page.banner, error);
  }
}

/** The editor's routes. */
import type {
  Appraisal,
  AskDeadGround,
  AskPlaces,
  AskTrial,
  Balance,
  BookName,
  DeadGround,
  Draft,
  Manuscript,
  OwnScenario,
  Palette,
  Point,
  SavedScenario,
  SaveScenario,
  Scenario,
} from '../generated';
import { bearer, json, post, request, sendFile } from '../net/api';

async function* trial(asked: AskTrial, signal: AbortSignal): AsyncGenerator<Balance> {
  const reply = await request('drafts/trial', { ...post(asked), signal });
  const reader = reply.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let unread = ''; ;) {
    const { value } = (await reader?.read()) ?? {};
    if (value === undefined) return;
    const events = (unread + value).split('\n\n');
    unread = events.pop() ?? '';
    for (const event of events) yield JSON.parse(event.replace('data:', '')) as Balance;
  }
}

const named = (name: string) => `scenarios/${encodeURIComponent(name)}`;

export const workshop = {
  palette: (book: BookName) => json<Palette>(`palettes/${book}`),
  read: (file: Blob) => sendFile<Manuscript>('drafts/read', file),
  write: (draft: Draft) => json<string>('drafts/write', post(draft)),
  check: (draft: Draft) => json<Appraisal>('drafts/check', post(draft)),
  places: (asked: AskPlaces) => json<Point[]>('drafts/places', post(asked)),
  deadGround: (asked: AskDeadGround) => json<DeadGround>('drafts/dead-ground', post(asked)),
  trial,
  scenario: (name: string) => json<Scenario>(named(name)),
  file: (name: string) => json<Manuscript>(`${named(name)}/file`),
  own: (key: string) => json<OwnScenario>('saved', bearer(key)),
  save: (key: string, file: SaveScenario) =>
    json<SavedScenario>('saved', { ...post(file, key), method: 'PUT' }),
  delete: (key: string) => request('saved', { ...bearer(key), method: 'DELETE' }),
};

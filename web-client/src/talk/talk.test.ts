import { expect, test, vi } from 'vitest';
import type { Sitter } from '../battle/sitter.svelte';
import type { News } from '../net/line';
import { Talk } from './talk.svelte';

vi.mock('../net/storage', () => ({ recall: () => undefined, remember: () => undefined }));

const remark = (number: number, at: number) => ({ channel: 'table', seat: 1, number, at });
const welcome = (...remarks: object[]) => ({ type: 'welcome', remarks }) as News;

test('a remark is unread although a restore has given it the number of one that was read', () => {
  const talk = new Talk({ seat: { battle: 'b', side: 'blue', seat: 0 } } as Sitter);
  talk.hear(welcome(remark(0, 10), remark(1, 20), remark(2, 30)));
  talk.markRead('table');
  expect(talk.unreadIn('table')).toEqual([]);
  talk.hear(welcome(remark(0, 10), remark(1, 40)));
  expect(talk.unreadIn('table')).toEqual([remark(1, 40)]);
});

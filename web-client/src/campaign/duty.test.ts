import { expect, test } from 'vitest';
import type { BattleView, CampaignBattle, CampaignPage, Person } from '../generated';
import { dutyOf } from './duty';
import { Names } from './names';
import { ANNA, BORIS, samplePage, SETTING } from './sample';
import '../words/sources/all';

const told = (page: CampaignPage) => dutyOf(page, new Names(SETTING.campaign)).text;

function withBattle(awaited: Person, may_rule = false) {
  const page = samplePage();
  page.view.battles = [{ open: true, site: { road: 1 } } as BattleView];
  const battle = {
    number: 0,
    seat: 0,
    venue: 'online',
    may_rule,
    progress: { awaited: [awaited] },
  };
  page.battles = [battle as unknown as CampaignBattle];
  return page;
}

test('a battle that waits for him comes before his orders, and one that does not after', () => {
  expect(told(withBattle(ANNA))).toBe('Your battle is waiting for you: Ford – Bridge.');
  const page = withBattle(BORIS);
  expect(told(page)).toMatch(/^Give your orders/);
  page.card.awaited = false;
  expect(told(page)).toMatch(/^Your battle goes on/);
});

test('a battle that he umpires is not his', () => {
  const page = withBattle(BORIS, true);
  page.card.awaited = false;
  expect(told(page)).toMatch(/waiting for its battles/);
});

test('once he has committed he is told who has not', () => {
  const page = samplePage();
  page.card.awaited = false;
  page.orders = { turn: 1, revision: 1, orders: [], commit: 'ab' };
  page.seats = page.seats.map((it) => ({ ...it, awaited: it.member === BORIS }));
  expect(told(page)).toBe('Your orders are committed. Still to commit: Boris.');
});

test('the end names all who share first place', () => {
  const page = samplePage();
  [page.view.ending, page.winners] = ['last-turn', [0, 1]];
  expect(told(page)).toBe('The last turn is played. First place: West and East.');
});

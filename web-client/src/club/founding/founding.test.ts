import { expect, test } from 'vitest';
import type { CampaignDraft, DraftChange } from '../../generated';
import { Failure } from '../../net/api';
import { entrantsOf, faultOf } from './league';
import { Paper } from './paper.svelte';

const draft = (text: string) => ({ text, rules: {}, enlisted: null }) as CampaignDraft;

/** A server that writes each change at the end of the text, and refuses a rule called `bad`. */
async function revise(text: string, change: DraftChange) {
  const word = 'rules' in change ? Object.keys(change.rules).join() : 'list';
  await Promise.resolve();
  if (word === 'bad') throw new Failure({ code: 'unreachable' });
  return draft(`${text} ${word}`);
}

test('changes that are made in haste all reach the file, each on the last one’s text', async () => {
  const paper = new Paper(draft('file'), revise);
  void paper.enlist({ seat: { faction: 0, player: 1 }, units: [] });
  paper.setRules({ first: 1 });
  paper.setRules({ second: 1 });
  expect(await paper.text()).toBe('file list second');
});

test('a campaign is not started without the house rules that its form shows', async () => {
  const paper = new Paper(draft('file'), revise);
  paper.setRules({ bad: 1 });
  expect(await paper.text()).toBeUndefined();
  expect(paper.draft.text).toBe('file');
  paper.setRules({ good: 1 });
  expect(await paper.text()).toBe('file good');
});

test('a league’s entrants are read from pasted lines, and counted', () => {
  expect(entrantsOf(' Ann\tLee \r\n\r\nБорис\n')).toEqual(['Ann Lee', 'Борис']);
  expect(faultOf(['Ann', 'Bob'], ['maida'])).toBeUndefined();
  expect(faultOf(['Ann'], ['maida'])).toEqual({ code: 'entrants' });
  expect(faultOf(['Ann', 'Bob', 'ANN'], ['maida'])).toEqual({ code: 'twice', name: 'ANN' });
  expect(faultOf(['Ann', 'Bob'], [])).toEqual({ code: 'scenarios' });
});

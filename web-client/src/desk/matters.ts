/** What the desk can be asked to do, and which of it is the most urgent. */
import type { BattleNumber, CampaignDesk, CampaignSeat, Chore, Venue } from '../generated';

export type Plain =
  | { act: 'begin' | 'resolve' | 'deadline' | 'pace' | 'end' }
  | { act: 'extend' | Venue; battle: BattleNumber };
export type Appointment =
  { act: 'deputy' | 'coordinator' } | { act: 'substitute'; seat: CampaignSeat };
export type Verdict = { act: 'adjudicate' | 'type-in' | 'overturn'; battle: BattleNumber };

/** An act whose dialog is open. */
export type Matter =
  Plain | Appointment | Verdict | { act: 'correct' } | { act: 'call-off'; battle: BattleNumber };

export const isAppointment = (matter: Matter): matter is Appointment =>
  ['deputy', 'coordinator', 'substitute'].includes(matter.act);
export const isVerdict = (matter: Matter): matter is Verdict =>
  ['adjudicate', 'type-in', 'overturn'].includes(matter.act);

/** What stops play comes before what merely lags. */
const URGENCY: Chore['chore'][] = [
  'dispute',
  'needs-deputy',
  'resolve',
  'begin',
  'late',
  'type-in',
  'empty-seat',
  'absent',
];

const rankOf = ({ chore }: Chore) => URGENCY.indexOf(chore);
export const byUrgency = (one: Chore, other: Chore) => rankOf(one) - rankOf(other);

/** The campaign with the most urgent chore first, and then that with the nearest deadline. */
export function byNeed(one: CampaignDesk, other: CampaignDesk) {
  const worst = ({ chores }: CampaignDesk) => Math.min(URGENCY.length, ...chores.map(rankOf));
  const due = ({ card }: CampaignDesk) => card.deadline ?? Number.MAX_SAFE_INTEGER;
  return worst(one) - worst(other) || due(one) - due(other);
}

/** The usual answers to a chore. That to a dispute is given in its battle. */
export function answersTo(chore: Chore): Matter[] {
  switch (chore.chore) {
    case 'begin':
    case 'resolve':
      return [{ act: chore.chore }];
    case 'empty-seat':
    case 'absent':
      return [{ act: 'substitute', seat: chore.seat }];
    case 'late':
      return (['extend', 'adjudicate'] as const).map((act) => ({ act, battle: chore.battle }));
    case 'type-in':
      return [{ act: 'type-in', battle: chore.battle }];
    case 'needs-deputy':
      return [{ act: 'deputy' }];
    case 'dispute':
      return [];
  }
}

/** For tests: four places in a row, and a player with two units at the second. */
import type { CampaignPage, CampaignSetting, MarchOrder } from '../generated';

const named = (en: string) => ({ en });
const SEAT = { faction: 0, player: 1 };
export const ANNA = { id: 'a', name: 'Anna' };
export const BORIS = { id: 'b', name: 'Boris' };

export const SETTING = {
  campaign: {
    format: { map: {} },
    factions: ['West', 'East'].map((it) => ({ name: named(it), players: 1 })),
    places: ['Mill', 'Ford', 'Bridge', 'Town'].map((it) => ({ name: named(it) })),
    roads: [0, 1, 2].map((from) => ({ ends: [from, from + 1] })),
    units: ['Guard', 'Levy'].map((it) => ({
      seat: SEAT,
      muster: { name: named(it), kind: 'line-infantry' },
    })),
  },
} as unknown as CampaignSetting;

let campaigns = 0;

export const samplePage = (orders: MarchOrder[] = []) =>
  ({
    card: { id: String(++campaigns), stage: 'running', turn: 0, seat: SEAT, awaited: true },
    now: 0,
    view: {
      ending: null,
      troops: [0, 1].map((unit) => ({
        unit,
        troop: { at: 1, battle: null, player: 1, figures: 12 },
      })),
      battles: [],
    },
    seats: [
      { seat: SEAT, member: ANNA, awaited: true },
      { seat: { faction: 1, player: 1 }, member: BORIS, awaited: true },
    ],
    orders: { turn: 1, revision: 0, orders, commit: null },
    marches: [0, 1].map((unit) => ({ unit, to: [0, 1, 2], barred: [], halted: null })),
    battles: [],
    may: {},
  }) as unknown as CampaignPage;

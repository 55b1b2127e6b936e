import type { BattleNumber } from '../../generated';

/** The address counts battles from 1, as people do. */
export const sheetLink = (campaign: string, battle: BattleNumber) =>
  `#/sheet/${campaign}/${battle + 1}`;

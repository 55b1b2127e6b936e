/** In words, all that the map shows of a place. */
import type { CampaignView, PlaceId } from '../../generated';
import { t } from '../../words/language.svelte';
import { battleAt, enemiesAt, forcesAt } from '../forces';
import type { Names } from '../names';

export function describe(names: Names, view: CampaignView, place: PlaceId): string[] {
  const { points = 0, replacements = 0 } = names.campaign.places[place] ?? {};
  const [holder, battle] = [view.holders[place] ?? null, battleAt(view, place)];
  const lines = [
    holder !== null && t('atlas-held', { faction: names.faction(holder) }),
    points + replacements > 0 && t('atlas-gives', { points, replacements }),
    battle && t('atlas-battle-here', { number: battle.number + 1 }),
    ...forcesAt(names.campaign, view, place).flatMap(({ faction, figures, dummies }) => [
      figures > 0 && t('atlas-force', { faction: names.faction(faction), figures }),
      dummies > 0 && t('atlas-dummy-here', { faction: names.faction(faction) }),
    ]),
    ...enemiesAt(view, place).map((it) => t('atlas-enemy-here', { faction: names.faction(it) })),
    !view.watched.includes(place) && t('atlas-unseen'),
  ];
  return lines.filter((it) => typeof it === 'string');
}

import type { MarchOrder, PlaceId } from '../../generated';
import { t } from '../../words/language.svelte';
import type { Names } from '../names';

/** What a unit that is `at` some place is to do. */
export function orderInWords(names: Names, order?: MarchOrder, at?: PlaceId | null): string {
  const isMarch = order && order.to !== at;
  const text = isMarch
    ? t('atlas-order-march', { place: names.place(order.to) })
    : t('atlas-order-stay');
  return order?.decline ? t('atlas-order-declining', { order: text }) : text;
}

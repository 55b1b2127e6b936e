import type {
  CampaignCard,
  CampaignDraft,
  CampaignSource,
  DraftChange,
  ShippedCampaign,
} from '../../generated';
import { MOST_BYTES } from '../../editor/api';
import { Failure, json, post } from '../../net/api';

export const founding = {
  shipped: () => json<ShippedCampaign[]>('shipped-campaigns'),
  draft: (text: string, change?: DraftChange) =>
    json<CampaignDraft>('campaign-drafts', post({ source: { text }, change })),
  async read(body: Blob) {
    if (body.size > MOST_BYTES) {
      throw new Failure({ code: 'too-large', most_bytes: MOST_BYTES, reason: '' });
    }
    return json<CampaignDraft>('campaign-drafts/read', { method: 'POST', body });
  },
  start: (source: CampaignSource) => json<CampaignCard>('campaigns', post({ source })),
};

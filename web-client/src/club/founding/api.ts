import type {
  CampaignCard,
  CampaignDraft,
  CampaignSource,
  DraftChange,
  ShippedCampaign,
} from '../../generated';
import { json, post, sendFile } from '../../net/api';

export const founding = {
  shipped: () => json<ShippedCampaign[]>('shipped-campaigns'),
  draft: (text: string, change?: DraftChange) =>
    json<CampaignDraft>('campaign-drafts', post({ source: { text }, change })),
  read: (file: Blob) => sendFile<CampaignDraft>('campaign-drafts/read', file),
  start: (source: CampaignSource) => json<CampaignCard>('campaigns', post({ source })),
};

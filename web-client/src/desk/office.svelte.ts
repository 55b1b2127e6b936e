/** One campaign's desk: what it shows, the act in hand, and what came of the last. */
import type { Season } from '../campaign/season.svelte';
import type { BattleNumber, CampaignDesk, CampaignRuling, RulingPreview } from '../generated';
import { json, post, troubleOf, type Trouble } from '../net/api';
import { t, words } from '../words/language.svelte';
import type { Matter } from './matters';

export class Office {
  desk = $state.raw<CampaignDesk>();
  trouble = $state.raw<Trouble>();
  matter = $state.raw<Matter>();
  outcome = $state('');
  #asked = 0;

  constructor(readonly season: Season) {}

  get isLobby() {
    return this.season.page.card.stage === 'lobby';
  }

  /** An answer that a later question has overtaken is dropped. */
  async refresh() {
    const asked = ++this.#asked;
    try {
      const desk = await json<CampaignDesk>(`${this.season.route}/desk`);
      if (asked === this.#asked) [this.desk, this.trouble] = [desk, undefined];
    } catch (error) {
      if (asked === this.#asked) this.trouble = troubleOf(error);
    }
  }

  open = (matter: Matter) => {
    [this.matter, this.outcome] = [matter, ''];
  };

  close = () => {
    this.matter = undefined;
  };

  /** Throws the refusal, and leaves the dialog open. */
  async rule(ruling: CampaignRuling, reason: string, outcome: string, version?: number) {
    await this.season.write('rulings', { ruling, reason, version });
    if (this.season.page.card.has_desk) await this.refresh();
    [this.matter, this.outcome] = [undefined, outcome];
  }

  preview(ruling: CampaignRuling) {
    return json<RulingPreview>(
      `${this.season.route}/previews?language=${words().language}`,
      post(ruling),
    );
  }

  battleName(battle: BattleNumber) {
    const { view, names } = this.season;
    const site = view.battles[battle]?.site;
    return t('desk-battle', { number: battle + 1, site: site ? names.site(site) : '' });
  }
}

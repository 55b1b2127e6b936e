/** One campaign as its reader sees it. There is no socket, so the page asks again and again. */
import { setTime } from '../clock/now';
import type { Campaign, CampaignPage, CampaignSetting } from '../generated';
import { json, post, troubleOf, type Trouble } from '../net/api';
import { words } from '../words/language.svelte';
import { Names } from './names';
import { newsBetween, type News } from './news';

const INTERVAL = 4000;

const routeOf = (id: string) => `campaigns/${encodeURIComponent(id)}`;

export class Season {
  page: CampaignPage;
  setting: CampaignSetting;
  readonly campaign: Campaign;
  readonly names: Names;
  /** Why the page may be out of date. */
  trouble = $state.raw<Trouble>();
  news = $state.raw<News[]>([]);
  /** Called with each answer of the server's. */
  onpage?: () => void;
  /** Requests go one at a time, so that no answer overtakes a newer one. */
  #queue: Promise<unknown> = Promise.resolve();
  #refreshing?: Promise<void>;
  /** That of the setting's house rules. */
  #language = words().language;

  static async open(id: string): Promise<Season> {
    const page = await json<CampaignPage>(`${routeOf(id)}?language=${words().language}`);
    if (!page.setting) throw new Error('the campaign came without its setting');
    return new Season(id, page, page.setting);
  }

  constructor(
    readonly id: string,
    page: CampaignPage,
    setting: CampaignSetting,
  ) {
    this.page = $state.raw(page);
    this.setting = $state.raw(setting);
    this.campaign = setting.campaign;
    this.names = new Names(setting.campaign);
    setTime(page.now);
  }

  get view() {
    return this.page.view;
  }

  get route() {
    return routeOf(this.id);
  }

  /** It never fails: what went wrong is left in `trouble`. */
  refresh(): Promise<void> {
    return (this.#refreshing ??= this.#inTurn(async () => {
      this.#refreshing = undefined;
      const { language } = words();
      const query = language === this.#language ? 'brief=true' : `language=${language}`;
      try {
        this.#take(await json<CampaignPage>(`${this.route}?${query}`), false);
        this.#language = language;
      } catch (error) {
        this.trouble = troubleOf(error);
      }
    }));
  }

  /** Makes a change. A `body` that is a function is asked as the request is sent. */
  async write(route: string, body: object | (() => object | undefined)): Promise<CampaignPage> {
    try {
      await this.#inTurn(async () => {
        const sent: unknown = typeof body === 'function' ? body() : body;
        if (sent) this.#take(await json<CampaignPage>(`${this.route}/${route}`, post(sent)), true);
      });
      return this.page;
    } catch (error) {
      // A refusal often means that the page is behind, and a lost answer that the change was made.
      await this.refresh();
      throw error;
    }
  }

  /** Keeps up with the server while the page is in view, until what it returns is called. */
  follow(): () => void {
    const glance = () => void (document.hidden || this.refresh());
    const timer = setInterval(glance, INTERVAL);
    const events = ['focus', 'online', 'visibilitychange'];
    for (const event of events) addEventListener(event, glance);
    return () => {
      clearInterval(timer);
      for (const event of events) removeEventListener(event, glance);
    };
  }

  /** Each kind of news replaces the last of its kind. */
  tell(news: News) {
    this.news = [...this.news.filter((it) => it.of !== news.of), news];
  }

  #inTurn(request: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(request);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #take(page: CampaignPage, made: boolean) {
    for (const news of newsBetween(this.page, page, made)) this.tell(news);
    setTime(page.now);
    if (page.setting) this.setting = page.setting;
    const gist = (it: CampaignPage) => JSON.stringify({ ...it, now: 0, setting: null });
    if (gist(page) !== gist(this.page)) this.page = page;
    this.trouble = undefined;
    this.onpage?.();
  }
}

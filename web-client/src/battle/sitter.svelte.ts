/** What the players and the umpire have alike: a line to the battle, and the company at it. */
import { setTime } from '../clock/now';
import type { Deed, Notice, Opening, Refusal, SeatId, Sitting, Station } from '../generated';
import { countOf, type Numbered } from '../log/numbers';
import type { Trouble } from '../net/api';
import { Line, type News, type Question } from '../net/line';
import type { Seat } from '../net/seats';
import { Talk } from '../talk/talk.svelte';
import { titleOf } from '../team/titles';
import type { Past } from './annals.svelte';

const UNKNOWN: Sitting = {
  terms: { clock: { kind: 'none' }, seats: { blue: 1, red: 1 }, umpire: false },
  seats: [],
  timing: { deadline: null, hold: null, left_ms: null, missed: { blue: 0, red: 0 } },
  proposals: [],
  disputes: [],
  rematch: null,
  is_rematch: false,
};

/** Why the battle waits for a seat. */
export type Call = 'orders' | 'urgent' | 'answer' | 'dispute';

export abstract class Sitter<Held extends Seat = Seat> {
  sitting = $state.raw(UNKNOWN);
  /** The seats that have the battle open. */
  present = $state.raw<SeatId[]>([]);
  /** Those of the present opening. */
  notices = $state.raw<Notice[]>([]);
  /** Why the line is down. */
  outage = $state.raw<Trouble>();
  /** The last refusal that has not been dismissed. */
  trouble = $state.raw<Trouble>();

  readonly line: Line;
  readonly talk: Talk;

  abstract battle?: Past<Numbered> & { opening: Opening | null };
  /** The seats whose orders it may see. */
  abstract readonly stations: Station[];
  abstract readonly call?: Call;
  protected abstract annals?: { close(): void };

  constructor(readonly seat: Held) {
    this.talk = new Talk(this);
    this.line = new Line({
      hello: () => ({
        type: 'hello',
        secret: seat.secret,
        have: countOf(this.battle?.reports ?? []),
      }),
      hear: (news) => {
        if (this.#isAstray(news)) return this.#beginAgain();
        this.#hear(news);
        this.talk.hear(news);
        this.hear(news);
      },
      lost: (refusal) => ([this.outage, this.present] = [refusal ?? { code: 'unreachable' }, []]),
    });
  }

  seated(id: SeatId) {
    return this.sitting.seats.find(({ seat }) => seat === id);
  }

  /** A campaign's battle, whose seats only the campaign fills. It has no spectators or rematch. */
  get isClosed() {
    return !!this.sitting.campaign;
  }

  get isCaptain() {
    return !!this.seated(this.seat.seat)?.captain;
  }

  /** Whether any other seat is, or may come to be, a person's. */
  get hasCompany() {
    const { seats } = this.sitting;
    const isBots = (side: unknown) => seats.some((it) => it.side === side && it.captain && it.bot);
    return seats.some(({ seat, side, bot }) => seat !== this.seat.seat && !bot && !isBots(side));
  }

  get isTimed() {
    const { deadline, left_ms } = this.sitting.timing;
    return deadline !== null || left_ms !== null;
  }

  /** His name, or else his place. */
  nameOf(id: SeatId): string {
    return this.seated(id)?.name ?? titleOf(this.seated(id), this.sitting, this.battle?.scenario);
  }

  /** The seat that orders a unit, as far as this one may know. */
  holderOf(unit: number): SeatId | undefined {
    return this.stations.find(({ units }) => units.includes(unit))?.seat;
  }

  /** A refusal is the caller's to show. */
  async attempt(question: Question): Promise<Refusal | undefined> {
    const answer = await this.line.ask(question);
    if (answer.type === 'refused') return answer.refusal;
  }

  /** A refusal is shown over the table. */
  async act(deed: Deed) {
    const refusal = await this.attempt({ type: 'act', deed });
    if (refusal) this.trouble = refusal;
  }

  protected abstract hear(news: News): void;

  /** The page may have missed more than a welcome holds, or the server been restored from a backup. */
  #isAstray(news: News) {
    if (!this.battle || (news.type !== 'welcome' && news.type !== 'console')) return false;
    const [first] = news.type === 'welcome' ? news.reports : news.steps;
    return (first ?? news).opening?.link !== this.battle.opening?.link;
  }

  #beginAgain() {
    this.annals?.close();
    this.annals = this.battle = undefined;
    this.line.connect();
  }

  #hear(news: News) {
    if ('now' in news) setTime(news.now);
    if ('sitting' in news) this.sitting = news.sitting;
    if (news.type === 'welcome' || news.type === 'console') {
      [this.outage, this.notices] = [undefined, news.notices];
    } else if (news.type === 'result' || news.type === 'step') {
      this.notices = this.notices.filter(({ opening }) => opening === news.opening?.number);
    } else if (news.type === 'notice') {
      this.notices = [...this.notices, news.notice];
    } else if (news.type === 'presence') {
      this.present = news.present;
    }
  }
}

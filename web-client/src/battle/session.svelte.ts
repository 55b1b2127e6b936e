/** One seat's battle, as the server last told it. */
import { Auditor } from '../dice/auditor';
import type { Verdict } from '../dice/check';
import { keep, noteSent, type Wallet } from '../dice/receipts';
import type {
  Advice,
  Alert,
  Command,
  Company,
  Desk,
  Opening,
  Options,
  Order,
  Query,
  Refusal,
  Report,
  Scenario,
  View,
} from '../generated';
import type { Trouble } from '../net/api';
import { Line, type News } from '../net/line';
import { randomHex } from '../net/random';
import type { Seat } from '../net/seats';

export interface Battle {
  scenario: Scenario;
  /** By the number of their openings. */
  reports: Report[];
  view: View;
  opening: Opening | null;
}

export class Session {
  battle = $state.raw<Battle>();
  desk = $state.raw<Desk>({ revision: 0, orders: [], commit: null });
  company = $state.raw<Company>({
    enemy_joined: false,
    enemy_bot: null,
    enemy_committed: false,
    draw_offered_by: null,
  });
  /** Whether the side's offer of a draw has been turned down in this opening. */
  drawDeclined = $state(false);
  /** Empty until the server has said, in each opening. */
  options = $state.raw<Options[]>([]);
  verdicts = $state.raw<Verdict[]>([]);
  /** The receipts that this browser keeps, and any breach that they show. */
  wallet = $state.raw<Wallet>();
  /** Why the line is down. */
  outage = $state.raw<Trouble>();
  /** The last refusal that the player has not dismissed. */
  trouble = $state.raw<Trouble>();

  readonly line: Line;
  readonly #auditor: Auditor;
  #lastCommand: Promise<unknown> = Promise.resolve();

  constructor(readonly seat: Seat) {
    this.#auditor = new Auditor(seat);
    this.line = new Line({
      hello: () => ({ type: 'hello', secret: seat.secret, have: this.battle?.reports.length ?? 0 }),
      hear: (news) => this.#hear(news),
      lost: (refusal) => (this.outage = refusal ?? { code: 'unreachable' }),
    });
  }

  /** Whether this browser has caught the server out. */
  get isAlarmed() {
    return !!this.wallet?.breach || this.verdicts.some(({ fault }) => fault);
  }

  /** Commands go one at a time, so that each names the revision that the last one left. */
  command(command: Command): Promise<Refusal | undefined> {
    const opening = this.battle?.opening?.number ?? 0;
    const send = async () => {
      const { revision } = this.desk;
      const answer = await this.line.ask({ type: 'command', opening, revision, command });
      if (answer.type === 'refused') return (this.trouble = answer.refusal);
    };
    const outcome = this.#lastCommand.then(send);
    this.#lastCommand = outcome;
    return outcome;
  }

  commit(orders: Order[]) {
    const nonce = randomHex(32);
    if (this.battle?.opening) this.#auditor.note(this.battle.opening, nonce);
    noteSent(this.seat.battle, this.seat.side, nonce, orders);
    this.trouble = undefined;
    return this.command({ do: 'commit', orders, nonce });
  }

  /** Nothing comes back if the opening has closed meanwhile. */
  async advise(opening: number | undefined, query: Query): Promise<Advice | undefined> {
    if (opening === undefined || !this.#isOpen(opening)) return;
    const answer = await this.line.ask({ type: 'advise', opening, query });
    if (answer.type === 'advice' && this.#isOpen(opening)) return answer.advice;
  }

  /** What stirred in the last cycle. */
  async alerts(): Promise<Alert[] | undefined> {
    const opening = this.battle?.opening?.number;
    if (opening === undefined) return;
    const answer = await this.line.ask({ type: 'alerts', opening });
    if (answer.type === 'alerts') return answer.alerts;
  }

  #isOpen(opening: number) {
    return this.battle?.opening?.number === opening;
  }

  #hear(news: News) {
    const { battle, side } = this.seat;
    this.wallet = keep(battle, side, news, this.battle?.opening?.number);
    if (news.type === 'company' && this.company.draw_offered_by === this.seat.side) {
      this.drawDeclined = !news.company.draw_offered_by;
    }
    if ('desk' in news) this.desk = news.desk;
    if ('company' in news) this.company = news.company;
    if (news.type === 'welcome') {
      this.outage = undefined;
      const { scenario } = this.battle ?? news;
      this.#advance({ scenario, reports: news.reports, view: news.view, opening: news.opening });
    } else if (news.type === 'result' && this.battle) {
      const { report, opening } = news;
      this.#advance({ ...this.battle, reports: [report], view: report.view, opening });
    }
  }

  /** Takes a battle that has only its new reports. */
  #advance(battle: Battle) {
    if (!this.battle || battle.reports.length > 0) {
      const reports = [...(this.battle?.reports ?? [])];
      for (const report of battle.reports) reports[report.opening.number] = report;
      this.battle = { ...battle, reports };
      [this.options, this.drawDeclined] = [[], false];
      this.verdicts = this.#auditor.check(reports, this.verdicts);
    }
    if (!battle.opening) return;
    this.#auditor.note(battle.opening);
    if (this.options.length === 0) void this.#askOptions();
  }

  async #askOptions() {
    const answer = await this.line.ask({ type: 'options' });
    if (answer.type === 'options' && this.#isOpen(answer.opening)) this.options = answer.options;
    if (answer.type === 'refused' && this.battle?.opening) this.trouble = answer.refusal;
  }
}

/** One player's battle, as the server last told it. */
import { isSettled } from '../accord/proposals';
import { timeLeft } from '../clock/left';
import { hasCome } from '../clock/now';
import { Auditor } from '../dice/auditor';
import type { Verdict } from '../dice/check';
import { keep, keepEarlier, noteSent, noteTakenBack, type Wallet } from '../dice/receipts';
import type {
  Advice,
  Alert,
  Command,
  Company,
  Desk,
  Opening,
  Options,
  Order,
  Proposal,
  Query,
  Refusal,
  Report,
  Station,
  Team,
  View,
  Welcome,
} from '../generated';
import type { News } from '../net/line';
import { randomHex } from '../net/random';
import type { PlayerSeat } from '../net/seats';
import { Annals, type Past } from './annals.svelte';
import { Sitter, type Call } from './sitter.svelte';

export interface Battle extends Past<Report> {
  view: View;
  opening: Opening | null;
}

export class Session extends Sitter<PlayerSeat> {
  battle = $state.raw<Battle>();
  desk = $state.raw<Desk>({ revision: 0, orders: [], commit: null });
  company = $state.raw<Company>({
    enemy_joined: false,
    enemy_bot: null,
    enemy_committed: false,
    draw_offered_by: null,
    claim_from: null,
  });
  team = $state.raw<Team>({ units: [], awaited: false, allies: [], take_command_from: null });
  /** A proposal from this page that has been turned down in this opening. */
  declined = $state.raw<Proposal>();
  /** Empty until the server has said, in each opening. */
  options = $state.raw<Options[]>([]);
  /** By the numbers of the openings. That of the present one is on its lots. */
  verdicts = $state.raw<Record<number, Verdict>>({});
  /** The receipts that this browser keeps, and any breach that they show. */
  wallet = $state.raw<Wallet>();

  /** Settles when every report is here. */
  whole = Promise.resolve();

  protected annals?: Annals<Report>;
  readonly #auditor = new Auditor(this.seat);
  #lastCommand: Promise<unknown> = Promise.resolve();
  /** The proposals from this page that await an answer. */
  #proposed: Proposal[] = [];

  readonly stations: Station[] = $derived.by(() => {
    const [{ units, awaited, allies }, { orders, commit }] = [this.team, this.desk];
    return [
      ...allies,
      { seat: this.seat.seat, units, orders, commit, committed_at: null, awaited },
    ];
  });

  /** His team-mates' orders as they stand. */
  readonly allied = $derived(this.team.allies.flatMap(({ orders }) => orders));

  /** The enemy's proposals. */
  get offers(): Proposal[] {
    return this.sitting.proposals.flatMap(({ by, proposal }) =>
      by === this.seat.side ? [] : proposal,
    );
  }

  readonly call = $derived.by((): Call | undefined => {
    if (this.isCaptain && this.offers.length > 0) return 'answer';
    const isIdle = !this.company.enemy_joined || this.sitting.timing.hold?.why === 'paused';
    if (!this.battle?.opening || !this.team.awaited || this.desk.commit || isIdle) return;
    return (timeLeft(this.sitting)?.urgency ?? 'calm') === 'calm' ? 'orders' : 'urgent';
  });

  /** Whether it is for him to find an opponent. */
  get mayInvite() {
    const { seats, terms, is_rematch } = this.sitting;
    const isNew = seats.every(({ side, tenure }) => side === this.seat.side || tenure === 0);
    return this.isCaptain && isNew && !terms.umpire && !is_rematch && !this.isClosed;
  }

  get mayClaim() {
    return this.isCaptain && hasCome(this.company.claim_from);
  }

  /** There is no arguing with the computer. */
  get mayDispute() {
    const { enemy_joined, enemy_bot } = this.company;
    return !!this.battle?.opening && (this.sitting.terms.umpire || (enemy_joined && !enemy_bot));
  }

  /** Whether this browser has caught the server out. */
  get isAlarmed() {
    return !!this.wallet?.breach || Object.values(this.verdicts).some(({ fault }) => fault);
  }

  /** Commands go one at a time, so that each names the revision that the last one left. */
  command(command: Command): Promise<Refusal | undefined> {
    const opening = this.battle?.opening?.number ?? 0;
    const send = async () => {
      const { revision } = this.desk;
      if (command.do === 'take-back') {
        this.#auditor.hold(opening, undefined);
        noteTakenBack(this.seat, opening);
      }
      const answer = await this.line.ask({ type: 'command', opening, revision, command });
      if (answer.type === 'refused') return (this.trouble = answer.refusal);
      if (command.do !== 'commit') return;
      // The result comes before the answer to the commit that brought it about.
      this.#auditor.hold(opening, revision + 1);
      this.#audit(this.battle?.reports.filter((it) => it.opening.number >= opening) ?? []);
    };
    const outcome = this.#lastCommand.then(send);
    this.#lastCommand = outcome;
    return outcome;
  }

  commit(orders: Order[]) {
    const nonce = randomHex(32);
    if (this.battle?.opening) this.#auditor.note(this.battle.opening, nonce);
    noteSent(this.seat, nonce, orders);
    this.trouble = undefined;
    return this.command({ do: 'commit', orders, nonce });
  }

  async propose(proposal: Proposal) {
    const opening = this.battle?.opening;
    this.declined = undefined;
    const refusal = await this.attempt({ type: 'act', deed: { do: 'propose', proposal } });
    if (!refusal && opening === this.battle?.opening) this.#proposed.push(proposal);
    this.#findDeclined();
    return refusal;
  }

  /** Turns down the enemy's proposal, or takes back the side's own. */
  decline(proposal: Proposal) {
    this.#proposed = this.#proposed.filter(({ kind }) => kind !== proposal.kind);
    return this.act({ do: 'decline', proposal });
  }

  #findDeclined() {
    const { sitting } = this;
    const stands = ({ kind }: Proposal) =>
      sitting.proposals.some((it) => it.proposal.kind === kind);
    this.declined =
      this.#proposed.find((it) => !stands(it) && !isSettled(it, sitting)) ?? this.declined;
    this.#proposed = this.#proposed.filter(stands);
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

  protected hear(news: News) {
    this.wallet = keep(this.seat, news, this.battle?.opening?.number, this.battle?.isWhole);
    if ('desk' in news) this.desk = news.desk;
    if ('company' in news) this.company = news.company;
    if ('team' in news) this.team = news.team;
    if ('sitting' in news) this.#findDeclined();
    if (news.type === 'welcome') this.#welcome(news);
    if (news.type === 'result') this.#advance([news.report], news.report.view, news.opening);
    const opening = this.battle?.opening;
    if (opening && ['welcome', 'result', 'notice'].includes(news.type)) {
      const lots = this.#auditor.checkOpen(opening, this.notices);
      this.verdicts = { ...this.verdicts, [opening.number]: lots };
    }
  }

  #welcome({ scenario, reports, view, opening }: Welcome) {
    if (this.annals) return this.#advance(reports, view, opening);
    [this.annals, this.verdicts] = [new Annals(scenario), {}];
    this.#advance(reports, view, opening);
    const earlier = async (before: number) => {
      const answer = await this.line.ask({ type: 'earlier', before });
      return answer.type === 'reports' ? answer.reports : [];
    };
    this.whole = this.annals.complete(earlier, (page) => {
      this.wallet = keepEarlier(this.seat, page);
      this.#audit(page);
    });
  }

  #advance(fresh: Report[], view: View, opening: Opening | null) {
    const { annals } = this;
    if (annals && (!this.battle || fresh.length > 0)) {
      annals.add(fresh);
      this.battle = annals.with({ view, opening });
      [this.options, this.declined] = [[], undefined];
      // The end releases the sealed shares of every opening.
      this.#audit(view.outcome ? annals.reports : fresh);
    }
    if (!opening) return;
    this.#auditor.note(opening);
    if (this.options.length === 0) void this.#askOptions();
  }

  #audit(reports: Report[]) {
    const verdicts = this.#auditor.check(reports, this.battle?.reports.at(-1));
    this.verdicts = { ...this.verdicts, ...verdicts };
  }

  async #askOptions() {
    const answer = await this.line.ask({ type: 'options' });
    if (answer.type === 'options' && this.#isOpen(answer.opening)) this.options = answer.options;
    if (answer.type === 'refused' && this.battle?.opening) this.trouble = answer.refusal;
  }
}

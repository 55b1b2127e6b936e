/** A seat's chat, and the pings and arrows that are on its table. */
import type { Sitter } from '../battle/sitter.svelte';
import type { Channel, Mark, ChatRemark, SeatId } from '../generated';
import type { News } from '../net/line';
import { seatName } from '../net/seats';
import { recall, remember } from '../net/storage';

export interface Pin {
  seat: SeatId;
  channel: Channel;
  mark: Mark;
}

const PIN_LASTS = 12_000;
const PINS_SHOWN = 12;

export class Talk {
  pins = $state.raw<Pin[]>([]);
  /** It outlasts its showing, for a screen reader that is busy. */
  newest = $state.raw<Pin>();
  /** What is being written, which outlasts its panel. */
  text = $state('');
  mark = $state.raw<Mark>();
  /** Whether the next mark goes with those words, and not at once. */
  isAttaching = $state(false);
  #chosen = $state<Channel>();
  /** Each channel's, oldest first. */
  #remarks = $state.raw<Partial<Record<Channel, ChatRemark[]>>>({});
  /** When each channel's last read remark was made. A restore from a backup uses numbers again. */
  #read = $state.raw<Partial<Record<Channel, number>>>({});
  readonly #key: string;

  constructor(private readonly sitter: Sitter) {
    this.#key = `read/${seatName(sitter.seat)}`;
    this.#read = recall(this.#key) ?? {};
  }

  /** Those in which there is anybody to talk to. A side's own comes first, as the safest. */
  get channels(): Channel[] {
    const [{ side }, { terms }] = [this.sitter.seat, this.sitter.sitting];
    if (!side) return ['table', 'blue-umpire', 'red-umpire'];
    const own = terms.seats[side] > 1 ? [side] : [];
    return [...own, 'table', ...(terms.umpire ? [`${side}-umpire` as const] : [])];
  }

  /** Where words and marks go. */
  get channel(): Channel {
    return this.#chosen ?? this.channels[0] ?? 'table';
  }

  set channel(chosen: Channel) {
    this.#chosen = chosen;
  }

  remarksIn(channel: Channel): ChatRemark[] {
    return this.#remarks[channel] ?? [];
  }

  unreadIn(channel: Channel): ChatRemark[] {
    const [read = 0, own] = [this.#read[channel], this.sitter.seat.seat];
    return this.remarksIn(channel).filter(({ at, seat }) => at > read && seat !== own);
  }

  /** Oldest first. */
  readonly unread = $derived.by(() =>
    this.channels.flatMap((channel) => this.unreadIn(channel)).sort((a, b) => a.at - b.at),
  );

  markRead(channel: Channel) {
    const last = this.unreadIn(channel).at(-1);
    if (!last) return;
    this.#read = { ...this.#read, [channel]: last.at };
    remember(this.#key, this.#read);
  }

  /** Words that are refused go back into their field. */
  async say() {
    const { channel, mark } = this;
    const text = this.text.trim();
    if (!text) return;
    [this.text, this.mark] = ['', undefined];
    const deed = { do: 'say', channel, text, mark } as const;
    const refusal = await this.sitter.attempt({ type: 'act', deed });
    if (!refusal) return;
    this.sitter.trouble = refusal;
    [this.text, this.mark] = [`${text} ${this.text}`.trim(), this.mark ?? mark];
  }

  async point(mark: Mark) {
    if (this.isAttaching) return void (this.mark = mark);
    const refusal = await this.sitter.attempt({ type: 'point', channel: this.channel, mark });
    if (refusal) this.sitter.trouble = refusal;
  }

  pin({ seat, channel, mark }: Pin) {
    const pin = (this.newest = { seat, channel, mark });
    this.pins = [...this.pins.filter((it) => it.mark !== mark), pin].slice(-PINS_SHOWN);
    setTimeout(() => (this.pins = this.pins.filter((it) => it !== pin)), PIN_LASTS);
  }

  /** Whether a channel has remarks before those that are held. */
  hasEarlier(channel: Channel) {
    return !!this.remarksIn(channel)[0]?.number;
  }

  async fetchEarlier(channel: Channel) {
    const before = this.remarksIn(channel)[0]?.number ?? 0;
    const answer = await this.sitter.line.ask({ type: 'remarks', channel, before });
    if (answer.type === 'remarks') this.#take(answer.remarks);
  }

  hear(news: News) {
    if (news.type === 'pointed') {
      this.pin(news);
    } else if (news.type === 'said') {
      const { remark } = news;
      this.#take([remark]);
      if (remark.mark) this.pin({ ...remark, mark: remark.mark });
    } else if ('remarks' in news) {
      // After a long outage, what was held might not join up with the latest.
      this.#remarks = {};
      this.#take(news.remarks);
    }
  }

  #take(remarks: ChatRemark[]) {
    const all = { ...this.#remarks };
    for (const remark of remarks) {
      const others = all[remark.channel]?.filter(({ number }) => number !== remark.number) ?? [];
      all[remark.channel] = [...others, remark].sort((a, b) => a.number - b.number);
    }
    this.#remarks = all;
  }
}

/** What a player should be told of besides the fighting, whether he was there or has just come back. */
import type { Notice, Report, Side } from '../generated';

/** How far he has read: the number of a report, and the entry of a notice. */
export interface Bookmark {
  report: number;
  entry: number;
  /** The era in which it was placed. */
  era?: string;
}

const restoreIn = (reports: Report[]) => reports.findLastIndex((it) => it.closing === 'restore');

/** A restore from a backup uses numbers again, so it begins an era, named by its link. */
export const eraOf = (reports: Report[]): string | undefined => reports[restoreIn(reports)]?.link;

export type Tiding = { report: Report } | { notice: Notice };

type Reader = { side: Side; place: number };

/** Oldest first, from the last cycle on. Whatever is earlier is left to the log. */
export function tidingsOf(reports: Report[], open: Notice[], kept: Bookmark, reader: Reader) {
  const read = kept.era === eraOf(reports) ? kept : { report: restoreIn(reports) - 1, entry: 0 };
  const isNews = ({ entry, by, matter }: Notice) =>
    entry > read.entry &&
    !(by.who === 'player' && by.side === reader.side && by.seat === reader.place) &&
    // A lot's outcome follows at once.
    matter.matter !== 'lot';
  const told = (notices: Notice[]) => notices.filter(isNews).map((notice) => ({ notice }));
  const last = reports.findLastIndex(({ closing }) => closing === 'resolution');
  const closed = reports.slice(Math.max(1, last)).flatMap((report): Tiding[] => {
    const isFought = report.closing === 'resolution';
    const isLate = Object.values(report.late ?? {}).includes(true);
    const lasting = (it: Notice) => !isFought || ['forced', 'answered'].includes(it.matter.matter);
    const matters = report.opening.number > read.report && (!isFought || isLate);
    return [
      ...told((report.notices ?? []).filter(lasting)),
      ...(matters && report.closing !== 'conclusion' ? [{ report }] : []),
    ];
  });
  return [...closed, ...told(open)];
}

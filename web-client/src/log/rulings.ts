/** The umpire's acts and the record's notes as sentences. The head of notes.ftl has the scheme. */
import { SIDES } from '../armies';
import { instant } from '../clock/time';
import type { Notice, Report, Side } from '../generated';
import type { Arguments } from '../words/catalogue';
import type { Narrator } from '../words/narrator';

/** A side's first seat goes by the army's name alone. */
export const seatInWords = (narrator: Narrator, side: Side, seat = 0) =>
  narrator.words.say('note-seat', { army: narrator.army(side), place: seat + 1 });

/** A lot that is drawn names its outcome if its question is `among` the others. */
export function noticeInWords(notice: Notice, narrator: Narrator, among: Notice[] = []): string {
  const [{ words }, { matter, by, reason }] = [narrator, notice];
  const said: Arguments = {};
  if ('side' in matter)
    said.seat = seatInWords(narrator, matter.side, 'seat' in matter ? matter.seat : 0);
  const time = 'due' in matter ? matter.due : 'until' in matter ? matter.until : null;
  said.time = time ? instant(time, words.language) : 'none';
  if (matter.matter === 'clock') {
    const { clock } = matter;
    Object.assign(said, clock);
    if ('hour' in clock) said.time = `${clock.hour}:${String(clock.minute).padStart(2, '0')}`;
  } else if (matter.matter === 'promoted') {
    // Only a team has a choice of captains, and the army's name would not say who it is.
    const [army, place] = [narrator.army(matter.side), matter.seat + 1];
    said.seat = words.say('seat-numbered', { army, place });
  } else if (matter.matter === 'lot') {
    said.outcomes = matter.outcomes.map((it, index) => `(${index + 1}) ${it}`).join('; ');
  } else if (matter.matter === 'drawn') {
    const lot = among.find(({ entry }) => entry === notice.entry - 1)?.matter;
    const outcome = lot?.matter === 'lot' ? lot.outcomes[matter.outcome] : undefined;
    said.outcome = `(${matter.outcome + 1}) ${outcome ?? ''}`.trim();
  }
  const what = words.say(`note-${matter.matter}`, said);
  if (by.who === 'server') return what;
  const who =
    by.who === 'umpire' ? words.say('note-umpire') : seatInWords(narrator, by.side, by.seat);
  return reason === null
    ? words.say('note-by', { what, who })
    : words.say('note-because', { what, who, reason });
}

/** What the umpire did in a step. Nothing, if it was no act of his. */
export const rulingsInWords = ({ entries }: Pick<Report, 'entries'>, narrator: Narrator) =>
  entries.flatMap(({ stage, event }) =>
    stage === 'ruling' && event.event !== 'rolled' ? narrator.event(event) : [],
  );

export const latenessInWords = ({ late }: Pick<Report, 'late'>, narrator: Narrator) =>
  SIDES.flatMap((side) =>
    late?.[side] ? narrator.words.say('note-late', { army: narrator.army(side) }) : [],
  );

/** The place in a replay that a link points at. */
import type { Roll, Stage, Subject, Viewer, Why } from '../generated';

export const PANES = ['log', 'orders', 'follow', 'markers', 'why', 'checks'] as const;
export const QUESTIONS = ['fire', 'reach', 'sight', 'flight'] as const satisfies (keyof Why)[];
export type Pane = (typeof PANES)[number];
export type Question = (typeof QUESTIONS)[number];

const VIEWERS: Record<string, Viewer> = { truth: 'umpire', blue: 'blue', red: 'red' };

/** A stage and how far into it, since each viewer's cycle has a length of its own. */
export interface Moment {
  stage: Stage;
  part: number;
}

export interface Spot {
  viewer?: Viewer;
  /** 0 is deployment. */
  cycle?: number;
  /** The number of a step that its cycle does not name: a ruling, or one of several tries. */
  step?: number;
  /** None is the cycle's end. */
  moment?: Moment;
  subject?: Subject;
  pane?: Pane;
  question?: Question;
  roll?: string;
}

/** Open and sealed rolls are counted apart, so an address alone may name two. */
export const nameOfRoll = ({ test, index, sealed }: Roll) =>
  `${test.rule}.${test.unit}.${index}${sealed ? '.sealed' : ''}`;

/** Whatever cannot be read is left out. */
export function readSpot(query: string): Spot {
  const fields = new URLSearchParams(query);
  const count = (name: string) => {
    const digits = /^\d{1,5}/.exec(fields.get(name) ?? '');
    return digits ? Number(digits[0]) : undefined;
  };
  const [, stage, percent] = /^([a-z-]+)\.([\d.]*\d)/.exec(fields.get('at') ?? '') ?? [];
  const [unit, marker] = [count('unit'), count('marker')];
  const part = Math.min(1, Number(percent) / 100 || 0);
  return {
    viewer: Object.entries(VIEWERS).find(([name]) => name === fields.get('as'))?.[1],
    cycle: count('cycle'),
    step: count('step'),
    moment: stage ? { stage: stage as Stage, part } : undefined,
    subject: unit !== undefined ? { unit } : marker !== undefined ? { marker } : undefined,
    pane: PANES.find((pane) => pane === fields.get('show')),
    question: QUESTIONS.find((question) => question === fields.get('why')),
    roll: /^[\w.-]*\w/.exec(fields.get('roll') ?? '')?.[0],
  };
}

export function writeSpot(spot: Spot): string {
  const { viewer, cycle, step, moment, subject, pane, question, roll } = spot;
  const fields = {
    as: Object.keys(VIEWERS).find((name) => VIEWERS[name] === viewer),
    cycle,
    step,
    at: moment && `${moment.stage}.${Math.round(moment.part * 1000) / 10}`,
    ...subject,
    show: pane,
    why: pane === 'why' ? question : undefined,
    roll,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return given.map(([name, value]) => `${name}=${String(value)}`).join('&');
}

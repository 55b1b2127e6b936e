/** A result as it is being typed in, and the returns that it makes. */
import type {
  Baptism,
  BookName,
  Casualty,
  Fate,
  Muster,
  TypedReturn,
  UnitReturn,
} from '../../generated';

export const FATES: Fate[] = ['killed', 'wounded', 'captured'];
/** From the mildest. */
export const BAPTISMS: Baptism[] = ['none', 'fire', 'artillery'];

/** `lost` are those whom no rule has told into dead and wounded. The server does that. */
export type Column = Fate | 'lost';
export const columnsOf = (book: BookName): Column[] =>
  book === 'medieval' ? FATES : ['lost', 'captured'];

/** An empty box is none. */
export type Line = Record<Column, number | null> & { baptism: Baptism; fallen: Casualty[] };

/** Empty, or as a result that is to be overturned has it. */
export function lineOf(listed: Muster, former?: UnitReturn): Line {
  const { killed = 0, wounded = 0, captured = 0 } = { ...former?.toll };
  const isTold = !!listed.retinue || listed.kind === 'general';
  return {
    lost: (!isTold && killed + wounded) || null,
    killed: (isTold && killed) || null,
    wounded: (isTold && wounded) || null,
    captured: captured || null,
    baptism: former?.baptism ?? listed.baptism,
    fallen: former?.fallen ?? [],
  };
}

export const totalOf = (line: Line) =>
  (line.lost ?? 0) + FATES.reduce((sum, fate) => sum + (line[fate] ?? 0), 0);

/** A man who is named as fallen is one of the figures in that box, so it must have room for him. */
export const unlisted = (line: Line) =>
  FATES.find((fate) => line.fallen.filter((it) => it.fate === fate).length > (line[fate] ?? 0));

/** Units to which nothing happened are left out. */
export function returnsOf(muster: Muster[], lines: Line[], former: UnitReturn[]): TypedReturn[] {
  return lines.flatMap((line, unit) => {
    const { lost, fallen } = line;
    const baptism = line.baptism === muster[unit]?.baptism ? undefined : line.baptism;
    if (totalOf(line) === 0 && !baptism && fallen.length === 0) return [];
    const [killed = 0, wounded = 0, captured = 0] = FATES.map((fate) => line[fate] ?? 0);
    // A loss that is left as it was keeps its dead and wounded, which need not be half and half.
    const was = former.find((it) => it.unit === unit)?.toll;
    if (was && lost && lost === was.killed + was.wounded) {
      return { unit, toll: { ...was, captured }, baptism, fallen };
    }
    return { unit, lost: lost ?? 0, toll: { killed, wounded, captured }, baptism, fallen };
  });
}

/** The men on the table, standing and fallen, and their duels. */
import type { ManId, Muster, Pose, Side } from '../generated';
import { add, between, distance, offset, radians, times, type Point } from '../geometry';
import type { Camera } from '../map/camera';
import {
  ALARM,
  aside,
  chance,
  circle,
  COAT,
  CREAM,
  fill,
  GOLD,
  INK,
  SANS,
  SERIF,
  stroke,
  trace,
  type Pen,
} from '../map/pen';
import type { Captions, Picture } from './draw';
import { HORSES } from './figures';
import type { Label } from './lettering';
import { inHand, keyOfMan, manOf, poseOf, type Pairing } from './men';
import { around } from './room';
import { centre, type Piece } from './scene';
import { stamp } from './sprites';
import { banner, engine, fallenMan, isMounted, LENGTHS, warrior, type Guise } from './warriors';

/** From these many pixels to the centimetre we show men, their names, and their scores. */
export const MEN_FROM = 7;
const NAMES_FROM = 12;
const SCORES_FROM = 15;
/** How far from his place a figure may reach, in centimetres. */
export const OVERHANG = 6;

const SPECKS: Record<Side, string> = { blue: `${COAT.blue}50`, red: `${COAT.red}50` };

interface Figure {
  id: ManId;
  pose: Pose;
  /** On the screen. */
  at: Point;
  guise: Guise;
  beaten: boolean;
  bearsBanner: boolean;
}

export const showsMen = ({ scale }: Camera, piece: Piece) =>
  scale >= MEN_FROM && piece.stands.length > 0;

/** Those who are on the screen. While blows are traded, each fighter lunges in his own time. */
function figuresOf(camera: Camera, { scene, scenario }: Picture): Figure[] {
  const fighting = new Set(scene.pairings.flatMap(({ men }) => men.map(keyOfMan)));
  return scene.pieces.flatMap((piece) => {
    const { width, depth } = piece.size;
    if (!piece.fighting?.length && !camera.shows(centre(piece), width + depth + OVERHANG))
      return [];
    const muster: Partial<Muster> = scenario.muster[piece.id] ?? {};
    const fighters = new Map(piece.fighters?.map((fighter) => [fighter.man, fighter]));
    return piece.stands.flatMap((stand) => {
      const [id, man] = [{ unit: piece.id, man: stand.man }, manOf(muster, stand.man)];
      const pose = poseOf(piece, stand);
      if (scene.fray !== undefined && fighting.has(keyOfMan(id))) {
        const swing = Math.sin(scene.fray * 11 + stand.man * 2.4 + piece.id);
        [pose.at, pose.facing] = [offset(pose, 0, swing * 0.2), pose.facing - swing * 12];
      }
      if (!man || !camera.shows(pose.at, OVERHANG)) return [];
      const { beaten = false, winding_up = false } = fighters.get(stand.man) ?? {};
      // A carter or a gunner may lead in the rules, but has no gilt helmet and no flag.
      const role = piece.kind === 'wagon' || piece.kind === 'engine' ? undefined : man.role;
      const guise: Guise = {
        side: piece.side,
        kind: piece.kind,
        arms: inHand(man, piece),
        shield: muster.retinue?.pavise ? 'pavise' : man.kit.shield ? 'shield' : undefined,
        knight: !!man.kit.knight,
        leader: role === 'leader',
        bareheaded: piece.statuses.includes('unarmoured'),
        windingUp: winding_up,
        hide: isMounted(piece.kind) ? (stand.man * 7 + piece.id) % HORSES.length : 0,
      };
      const at = camera.toScreen(pose.at);
      return { id, pose, at, guise, beaten, bearsBanner: role === 'banner' };
    });
  });
}

function drawFigure(pen: Pen, camera: Camera, { at, pose, guise }: Figure) {
  const [across, behind] =
    guise.kind === 'wagon' ? [2, 3] : isMounted(guise.kind) ? [1.3, 2.1] : [1, 0.9];
  const length = LENGTHS[guise.arms] + 0.3;
  const sprite = {
    key: Object.values(guise).join(),
    across: across + (guise.windingUp ? length : 0),
    ahead: Math.max(behind, length),
    behind: behind + (guise.windingUp ? 0.5 : 0),
    draw: (pen: Pen) => warrior(pen, guise),
  };
  stamp(pen, sprite, at, camera.heading(pose.facing));
}

/** A man is thrown back to where the rules say that he fell, and there he fades. */
export function drawFallen(pen: Pen, camera: Camera, { scenario, scene, fallen = [] }: Picture) {
  const all = [...fallen, ...scene.fallen];
  if (camera.scale < MEN_FROM) {
    // From afar he is a speck.
    for (const { unit, at } of all) {
      const [[x, y], size] = [camera.toScreen(at), Math.max(2, Math.round(camera.scale * 0.6))];
      pen.fillStyle = SPECKS[scenario.muster[unit]?.side ?? 'blue'];
      pen.fillRect(Math.round(x) - 1, Math.round(y) - 1, size, size);
    }
    return;
  }
  aside(pen, () => {
    for (const { unit, man, at, from = at, age = 1 } of all) {
      const [side, random] = [scenario.muster[unit]?.side, chance(unit * 1000 + man)];
      if (!side || !camera.shows(at, OVERHANG)) continue;
      const place = add(at, [random() - 0.5, random() - 0.5]);
      const pixel = camera.toScreen(between(from, place, Math.min(1, age * 3)));
      pen.globalAlpha = 1 - 0.76 * age ** 2;
      if (age < 1) {
        circle(pen, pixel, (0.7 + age) * camera.scale);
        fill(pen, `rgb(194 23 12 / ${0.6 * (1 - age)})`);
      }
      const draw = (pen: Pen) => fallenMan(pen, side);
      const sprite = { key: `fallen ${side}`, across: 0.8, ahead: 0.9, behind: 1.1, draw };
      stamp(pen, sprite, pixel, Math.floor(random() * 12) * 30);
    }
  });
}

function ring(pen: Pen, camera: Camera, { at, guise }: Figure, colour: string, dash?: number[]) {
  circle(pen, at, (isMounted(guise.kind) ? 1.3 : 0.86) * camera.scale);
  if (!dash) fill(pen, `${colour}70`);
  stroke(pen, colour, dash ? 1.2 : 2.5, dash);
}

/** Each man's number is on his own side of the tablet, in his colour. */
function drawScore(pen: Pen, [one, other]: [Figure, Figure], score: Pairing['score'], at: Point) {
  const isUpright = Math.abs(one.at[1] - other.at[1]) > Math.abs(one.at[0] - other.at[0]);
  const isFirst = isUpright ? one.guise.side === 'blue' : one.at[0] < other.at[0];
  const half = (side: Side, won: number, left: boolean) => {
    pen.beginPath();
    pen.roundRect(at[0] - (left ? 10 : 0), at[1] - 6, 10, 12, left ? [5, 0, 0, 5] : [0, 5, 5, 0]);
    const leads = won === Math.max(...score);
    fill(pen, leads ? COAT[side] : CREAM);
    stroke(pen, INK, 0.7);
    pen.fillStyle = leads ? CREAM : COAT[side];
    pen.fillText(String(won), at[0] + (left ? -4.5 : 4.5), at[1] + 0.5);
  };
  [pen.font, pen.textAlign, pen.textBaseline] = [`600 10px ${SANS}`, 'center', 'middle'];
  half(one.guise.side, score[0], isFirst);
  half(other.guise.side, score[1], !isFirst);
}

/** Where their weapons meet: nearer a footman's place than a rider's. */
function meeting([one, other]: [Figure, Figure]): Point {
  const length = ({ guise }: Figure) => (isMounted(guise.kind) ? 2.2 : 1.1);
  return between(one.at, other.at, length(one) / (length(one) + length(other)));
}

function drawSpark(pen: Pen, at: Point, radius: number) {
  const corner = (_: unknown, point: number): Point => {
    const way: Point = [Math.sin(radians(45 * point)), Math.cos(radians(45 * point))];
    return add(at, times(way, radius * (point % 2 ? 0.35 : 1)));
  };
  trace(pen, Array.from({ length: 8 }, corner), true);
  fill(pen, '#fff3b8');
  stroke(pen, '#9a6a00', 0.7);
}

export const roomOf = ({ scale }: Camera, figures: Figure[]) =>
  figures.flatMap(({ at, guise, bearsBanner }) => {
    const body = around(at, scale * (isMounted(guise.kind) ? 1.4 : 0.7));
    return bearsBanner ? [body, around(add(at, times([0.9, -1.5], scale)), 0.8 * scale)] : body;
  });

/** A name goes on the nearest clear ground, behind its man if it can, with a thread to him. */
export function menLabels(camera: Camera, figures: Figure[], captions: Captions): Label[] {
  if (camera.scale < NAMES_FROM) return [];
  return figures.flatMap(({ id, at, pose, guise }): Label | [] => {
    const text = captions.man(id);
    if (!text) return [];
    const places = [2, 3, 4.5, 6, 8, 11].flatMap((away) =>
      [0, 35, -35, 75, -75].map((veer) => ({
        at: camera.toScreen(offset({ ...pose, facing: pose.facing + veer }, 0, -away)),
      })),
    );
    return {
      key: keyOfMan(id),
      text,
      size: 19,
      font: `700 13px ${SERIF}`,
      colour: INK,
      places: () => places,
      under(pen, { at: place, half: [half] }) {
        trace(pen, [between(at, place, (0.3 * camera.scale) / distance(at, place)), place]);
        stroke(pen, `${INK}b0`, 1);
        pen.beginPath();
        pen.roundRect(place[0] - half - 3, place[1] - 9, 2 * half + 6, 16, 2);
        fill(pen, CREAM);
        stroke(pen, COAT[guise.side], 0.8);
      },
    };
  });
}

function upright(pen: Pen, camera: Camera, at: Point, heading: number, draw: () => void) {
  aside(pen, () => {
    pen.translate(...at);
    pen.rotate(radians(heading));
    pen.scale(camera.scale, camera.scale);
    draw();
  });
}

/** Returns those whom it drew. */
export function drawMen(pen: Pen, camera: Camera, picture: Picture): Figure[] {
  if (camera.scale < MEN_FROM) return [];
  const { scene, man: chosen } = picture;
  const figures = figuresOf(camera, picture);
  const byKey = new Map(figures.map((figure) => [keyOfMan(figure.id), figure]));
  const duels = scene.pairings.flatMap(({ men, score }) => {
    const [one, other] = men.map((man) => byKey.get(keyOfMan(man)));
    return one && other ? { pair: [one, other] as [Figure, Figure], score } : [];
  });
  const him = chosen && byKey.get(keyOfMan(chosen));

  for (const { pair } of duels) {
    const isHis = !!him && pair.includes(him);
    trace(pen, [pair[0].at, pair[1].at]);
    stroke(pen, isHis ? GOLD : `${GOLD}b0`, camera.scale * 0.42);
    if (isHis) for (const figure of pair) ring(pen, camera, figure, '#ffffff');
  }
  for (const figure of figures) if (figure.beaten) ring(pen, camera, figure, ALARM, [3, 3]);
  for (const piece of scene.pieces.filter(({ kind, arm }) => kind === 'engine' && arm === 'guns')) {
    const [at, heading] = [camera.toScreen(centre(piece)), camera.heading(piece.pose.facing)];
    upright(pen, camera, at, heading, () => engine(pen, piece.formation === 'assembled'));
  }
  for (const figure of figures) drawFigure(pen, camera, figure);
  if (him) {
    ring(pen, camera, him, GOLD);
    drawFigure(pen, camera, him);
  }
  for (const { at, guise } of figures.filter(({ bearsBanner }) => bearsBanner)) {
    const draw = (pen: Pen) => banner(pen, guise.side);
    stamp(pen, { key: `banner ${guise.side}`, across: 1.4, ahead: 2.4, behind: 0.1, draw }, at, 10);
  }
  duels.forEach(({ pair, score }, index) => {
    const flash = scene.fray === undefined ? 0 : Math.sin(scene.fray * 11 + index * 1.7);
    if (flash > 0.5) drawSpark(pen, meeting(pair), camera.scale * 0.6 * flash);
    else if (camera.scale >= SCORES_FROM && score.some(Boolean)) {
      drawScore(pen, pair, score, meeting(pair));
    }
  });
  return figures;
}

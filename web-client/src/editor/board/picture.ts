/** A draft as the game's own table would show it: its geometry, and the sketch's sizes. */
import type { Feature, Scenario, Text, Words } from '../../generated';
import type { Picture } from '../../table/draw';
import { drawnUp } from '../../table/men';
import { armOf, type Piece } from '../../table/scene';
import { local, t, words } from '../../words/language.svelte';
import type { Editor } from '../editor.svelte';
import { fewestPoints } from '../parts';
import { nameOfPart, nameOfSide } from '../wording';

/** A piece, and which of the draft's units it is. */
export type Standing = Piece & { index: number };

const textOf = (text: Words): Text => (typeof text === 'string' ? { en: text } : text);

/** As it was before any drag, since the map is slow to paint. What is off the table is not painted. */
export function terrainOf(editor: Editor): Feature[] {
  const { terrain = [], table } = editor.draft;
  const far = 2 * Math.max(table.width, table.depth);
  return terrain.flatMap(({ kind, area, line, level, name }) => {
    const [brush, points] = [editor.brush(kind), line ?? area ?? []];
    const isWild = points.flat().some((it) => Math.abs(it) > far);
    if (!brush || isWild || points.length < fewestPoints(line ? 'line' : 'area')) return [];
    return {
      kind,
      effects: brush.effects,
      shape: line ? { line } : { area: points },
      level: brush.height ? Math.min(level ?? 1, editor.range('level')[1]) : 0,
      name: name === undefined ? undefined : textOf(name),
    };
  });
}

export function piecesOf(editor: Editor): Standing[] {
  return editor.shown.units.flatMap(({ at, hidden }, index) => {
    const sighting = editor.sketch.units[editor.numberOf(index)];
    if (!sighting) return [];
    const muster = editor.musterOf(index);
    const arm = armOf(sighting.kind === muster?.kind ? muster : undefined);
    return {
      ...sighting,
      index,
      pose: { at, facing: editor.facingOf(index) },
      arm,
      stands: arm === 'dummy' ? [] : drawnUp(sighting),
      unseen: hidden ? {} : undefined,
    };
  });
}

export function pictureOf(editor: Editor, terrain: Feature[], pieces: Standing[]): Picture {
  const { shown, sketch, eye, survey } = editor;
  const objectives = (shown.objectives ?? []).map((it) => ({
    ...it,
    name: textOf(it.name),
    radius: Math.max(0, it.radius),
  }));
  const army = (side: 'blue' | 'red') => ({
    ...sketch.scenario.armies[side],
    zone: editor.pointsOf([side, 'zone']),
    exit: shown[side]?.exit,
  });
  const scenario: Scenario = {
    ...sketch.scenario,
    table: shown.table,
    armies: { blue: army('blue'), red: army('red') },
    engine_ground: undefined,
    terrain,
    objectives,
  };
  const holders = objectives.map(({ held }) => held ?? null);
  const entry = (unit: string, cycle?: number) =>
    cycle ? t('table-entry', { unit, cycle }) : unit;
  return {
    scenario,
    scene: { pieces, holders, markers: [], effects: [], pairings: [], fallen: [] },
    deploying: true,
    selected: editor.selectedUnits.map((index) => editor.numberOf(index)),
    reach: eye && survey.answer && { zones: [], dead: { ...survey.answer, from: eye } },
    captions: {
      unit(id) {
        const index = pieces.find((piece) => piece.id === id)?.index ?? id;
        return entry(nameOfPart(shown, ['units', index]), shown.units[index]?.arrives);
      },
      man({ unit, man }) {
        const name = scenario.muster[unit]?.retinue?.men[man]?.name;
        return name ? local(name) : undefined;
      },
      place: local,
      objective: (index) =>
        `${local(objectives[index]?.name)}, ${t('table-points', { points: objectives[index]?.points ?? 0 })}`,
      zone: (side) => nameOfSide(shown, side),
      exit: t('table-exit'),
      engineGround: '',
      entry: () => '',
      length: (length) => t('table-length', { length: words().number(length) }),
    },
  };
}

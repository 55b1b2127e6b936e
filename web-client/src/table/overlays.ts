/** Which overlays are on the table. All their measurements are the server's. */
import type { Choice, DeadGround, FieldOfFire, Options, Polygon, Pose, Size } from '../generated';
import { isAssault } from '../orders/steps';
import type { Table } from './table.svelte';

/** The ground that one unit commands. */
export interface Zone {
  pose: Pose;
  size: Size;
  fire: FieldOfFire[];
  /** The strips behind troops that it cannot fire into. */
  masked: Polygon[];
  /** Of its longest charge, or of the choice in hand. */
  ring?: { radius: number; charge: boolean };
  /** It is one of many. */
  outline?: boolean;
}

export interface Reach {
  zones: Zone[];
  dead?: DeadGround;
}

function zoneOf(
  { pose, size }: Pick<Zone, 'pose' | 'size'>,
  options: Options,
  tool?: Choice,
): Zone {
  const charges = options.choices.filter(({ action }) => isAssault(action));
  const radius = Math.max(0, ...(tool ? [tool] : charges).map(({ reach }) => reach ?? 0));
  const ring = radius > 0 ? { radius, charge: !tool || isAssault(tool.action) } : undefined;
  return { pose, size, fire: options.fields_of_fire, masked: options.masked, ring };
}

export function overlaysOf(table: Table): Reach {
  const { planner, intelligence, scene } = table;
  const known = intelligence.answered === planner ? intelligence.answer?.options : undefined;
  const zones = scene.pieces.flatMap((piece): Zone | [] => {
    const options = planner.optionsOf(piece.id) ?? known?.find(({ unit }) => unit === piece.id);
    if (!options) return [];
    if (table.showRanges && planner.selection.length === 1 && planner.selection[0] === piece.id) {
      const zone = zoneOf(piece, options, planner.tool);
      return planner.view.cycle > 0 ? zone : { ...zone, masked: [] };
    }
    const threatens = table.showThreats && piece.side !== table.side;
    return threatens ? { ...zoneOf(piece, options), masked: [], outline: true } : [];
  });
  return { zones, dead: table.eye && table.survey.answer?.ground };
}

/** Where each of the server's remarks belongs. */
import type { Remark } from '../../generated';
import { between, bounds, type Point } from '../../geometry';
import type { Editor } from '../editor.svelte';
import { snapped, type Part } from '../parts';
import { isWithin } from '../paths';

export function partOfRemark({ parts }: Editor, { defect, path }: Remark): Part | undefined {
  const part = parts.find((part) => isWithin(path, part));
  // Neither zone need be in the draft for the two to meet.
  return part ?? (defect.code === 'zones-meet' ? ['red', 'zone'] : undefined);
}

export function placeOfRemark(editor: Editor, remark: Remark): Point | undefined {
  if ('at' in remark.defect) return snapped(editor.draft, remark.defect.at);
  const part = partOfRemark(editor, remark);
  const points = part ? editor.pointsOf(part) : [];
  return points.length > 0 ? snapped(editor.draft, between(...bounds(points), 0.5)) : undefined;
}

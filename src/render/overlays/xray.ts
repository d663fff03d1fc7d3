import { FIELD_HEIGHT, FIELD_WIDTH } from '../../sim/field.ts';
import type { FixtureOutline } from '../../sim/physics/outlines.ts';
import { COLOURS } from '../canvas/palette.ts';
import { drawText } from '../canvas/text.ts';
import type { RenderContext } from '../render-context.ts';

const ROLE_COLOURS: Readonly<Record<FixtureOutline['role'], string>> = {
  dog: COLOURS.mustard,
  grab: '#a08cc8',
  shelf: COLOURS.relish,
  feet: COLOURS.water,
  floor: COLOURS.water,
  arm: COLOURS.pink,
  wall: COLOURS.white,
  ceiling: COLOURS.white,
  bottom: COLOURS.white,
};

/** Draws every fixture, and labels each dog with its collision filter: its state, and its head (H), hand or floor (F). */
export function drawXray({ renderer, snapshot }: RenderContext, outlines: readonly FixtureOutline[]): void {
  renderer.fillRect(0, snapshot.cameraY, FIELD_WIDTH, FIELD_HEIGHT, COLOURS.ink, 0.6);
  for (const { role, corners } of outlines)
    renderer.strokePolygon(corners, ROLE_COLOURS[role], role === 'grab' ? 0.6 : 1);
  for (const { id, x, shelfY } of snapshot.people) {
    if (x > 0 && x < FIELD_WIDTH) drawText(renderer, `H${id}`, x, shelfY - 18, { colour: 'relish' });
  }
  for (const { x, y, state, carrierId, handId, lane } of snapshot.dogs) {
    const ownerLabel = carrierId !== null ? `H${carrierId}` : handId !== null ? `${handId}` : `F${lane}`;
    drawText(renderer, `${state.toUpperCase()} ${ownerLabel}`, x + 34, y, { colour: 'mustard', anchor: 0 });
  }
}

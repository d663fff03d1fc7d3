import type { Point } from '../../core/point.ts';
import type { GameWorld } from '../world.ts';
import { type FixtureData, getFixtureData } from './fixtures.ts';
import { Polygon, toUnits } from './planck.ts';

export interface FixtureOutline {
  readonly role: FixtureData['role'];
  readonly corners: readonly Point[];
}

/** The outline of every fixture in field coordinates, for the X-ray view. */
export function listFixtureOutlines({ physics }: GameWorld): FixtureOutline[] {
  const outlines: FixtureOutline[] = [];
  for (let body = physics.getBodyList(); body; body = body.getNext()) {
    for (let fixture = body.getFixtureList(); fixture; fixture = fixture.getNext()) {
      const shape = fixture.getShape();
      if (!(shape instanceof Polygon)) continue;
      const corners = shape.m_vertices.map((vertex) => body.getWorldPoint(vertex));
      outlines.push({
        role: getFixtureData(fixture).role,
        corners: corners.map(({ x, y }) => ({ x: toUnits(x), y: toUnits(y) })),
      });
    }
  }
  return outlines;
}

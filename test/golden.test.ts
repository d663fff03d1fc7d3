import { describe, expect, test } from 'vitest';
import { loadGoldenRuns, simulateGoldenRun } from '../scripts/golden/runs.ts';
import { SCENARIOS } from '../scripts/golden/scenarios.ts';
import { CITIES } from '../src/content/cities/index.ts';
import { RULES_ID } from '../src/formats/rules-id.ts';
import {
  ASSIST_IDS,
  CITY_IDS,
  HAZARD_IDS,
  LOSS_CAUSES,
  MODE_IDS,
  PERSON_IDS,
  QUIRK_IDS,
  TWIST_IDS,
} from '../src/sim/ids.ts';

const FAILURE_HINT = 'The rules have changed. If that is intended, change RULES_ID and run `npm run golden`';
const { rulesId, runs } = loadGoldenRuns();
const outcomesByName = new Map();

const getOutcome = (name) => outcomesByName.getOrInsertComputed(name, () => simulateGoldenRun(runs[name]));
const listEvents = (type) =>
  Object.keys(runs).flatMap((name) => getOutcome(name).events.filter((event) => event.type === type));

test('every scenario is recorded under the current rules id', () => {
  expect(rulesId, FAILURE_HINT).toBe(RULES_ID);
  expect(Object.keys(runs)).toEqual(Object.keys(SCENARIOS));
});

test.each(Object.keys(runs))('the recorded commands of %s give the recorded hash and counts', (name) => {
  const { hash, counts } = getOutcome(name);
  expect({ hash, counts }, FAILURE_HINT).toEqual({ hash: runs[name].hash, counts: runs[name].counts });
});

describe('coverage of the golden runs', () => {
  test.each([...CITY_IDS, ...MODE_IDS.filter((mode) => mode !== 'tour')])('%s stacks and throws dogs', (name) => {
    const { events } = getOutcome(name);
    expect(events.some(({ type, towerLevel }) => type === 'landed' && towerLevel >= 2)).toBe(true);
    expect(events.some(({ isThrown }) => isThrown)).toBe(true);
    const hazard = CITIES[name]?.hazard;
    if (hazard) expect(events).toContainEqual(expect.objectContaining({ type: 'acted', action: hazard.kind }));
  });

  test.each([...TWIST_IDS, ...ASSIST_IDS, 'lesson'])('the hash of %s depends on that setting', (name) => {
    const config = { ...runs[name].config, twists: [], assists: [], lesson: false };
    expect(simulateGoldenRun({ ...runs[name], config }).hash).not.toBe(runs[name].hash);
  });

  test('every character, quirk, hazard and loss cause occurs', () => {
    expect(new Set(listEvents('arrived').map(({ kind }) => kind))).toEqual(new Set(PERSON_IDS));
    expect(new Set(listEvents('acted').map(({ action }) => action))).toEqual(new Set([...QUIRK_IDS, ...HAZARD_IDS]));
    expect(new Set(listEvents('foiled').map(({ action }) => action))).toEqual(new Set(['shoot', 'eat']));
    expect(new Set(listEvents('lost').map(({ cause }) => cause))).toEqual(new Set(LOSS_CAUSES));
  });

  test('a life is regained, three dogs are held at once, and runs end for every reason', () => {
    expect(listEvents('life-gained')).not.toEqual([]);
    expect(Math.max(...listEvents('grabbed').map(({ heldCount }) => heldCount))).toBeGreaterThanOrEqual(3);
    expect(new Set(listEvents('ended').map(({ reason }) => reason))).toEqual(new Set(['lives', 'time', 'finished']));
  });

  test('the late game passes 210 landings, where the difficulty curve is extrapolated', () => {
    const landings = getOutcome('late-game').events.filter(
      ({ type, isFirstLanding }) => type === 'landed' && isFirstLanding,
    );
    expect(landings.length).toBeGreaterThan(210);
  });
});

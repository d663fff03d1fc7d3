// Saves, replays and links store these ids, so they never change. Content and sound tables are keyed by them, so the
// compiler lists the entries that a new id needs. Links store indexes into these lists, so a new id goes at the end.

export const CITY_IDS = [
  'philadelphia',
  'new-york',
  'london',
  'chicago',
  'beijing',
  'space-station',
  'yamanashi',
] as const;
export type CityId = (typeof CITY_IDS)[number];

export const MODE_IDS = ['tour', 'rush-hour', 'daily', 'picnic'] as const;
export type ModeId = (typeof MODE_IDS)[number];

export const PERSON_IDS = [
  'businessman',
  'tourist',
  'young-professional',
  'jogger',
  'punk',
  'professor',
  'cop',
  'muncher',
  'guardsman',
  'lion-dancer',
  'astronaut',
  'towel-man',
  'shiba',
] as const;
export type PersonId = (typeof PERSON_IDS)[number];

export const FOOD_IDS = [
  'hot-dog',
  'cheesesteak',
  'bagel',
  'pasty',
  'chicago-dog',
  'baozi',
  'chips',
  'yakisoba-roll',
] as const;
export type FoodId = (typeof FOOD_IDS)[number];

export const HAZARD_IDS = ['steam', 'lurch', 'gust', 'firecracker', 'gravity', 'spring'] as const;
export type HazardId = (typeof HAZARD_IDS)[number];

export const QUIRK_IDS = [
  'watch',
  'cough',
  'photo',
  'preen',
  'pogo',
  'forget',
  'shoot',
  'tickle',
  'halt',
  'leap',
  'bound',
  'duck',
  'eat',
] as const;
export type QuirkId = (typeof QUIRK_IDS)[number];

/** A quirk or hazard: something that gives a warning and then acts. */
export type ActionId = QuirkId | HazardId;

export const TWIST_IDS = [
  'moon-gravity',
  'all-joggers',
  'rubber-dogs',
  'buttered-heads',
  'gourmet',
  'cocktail-franks',
  'family-packs',
  'one-way-street',
  'dawdlers',
  'sudden-death',
  'big-heads',
] as const;
export type TwistId = (typeof TWIST_IDS)[number];

/** Game speed is not listed: it changes only the tick rate, and not the rules. */
export const ASSIST_IDS = ['long-timer', 'grippy-heads', 'endless-lives'] as const;
export type AssistId = (typeof ASSIST_IDS)[number];

export const LOSS_CAUSES = ['expired', 'sunk', 'shot', 'blown-up', 'eaten'] as const;
export type LossCause = (typeof LOSS_CAUSES)[number];

export const TROPHY_IDS = ['cardboard', 'wood', 'bronze', 'silver', 'gold'] as const;
export type TrophyId = (typeof TROPHY_IDS)[number];

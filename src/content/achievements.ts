import { CITY_IDS, FOOD_IDS, PERSON_IDS } from '../sim/ids.ts';
import type { StatId } from './stats.ts';

const CARRIED_STAT_IDS = PERSON_IDS.filter((kind) => kind !== 'shiba').map((kind) => `carried/${kind}` as const);
const SERVED_SPECIAL_STAT_IDS = FOOD_IDS.filter((food) => food !== 'hot-dog').map((food) => `served/${food}` as const);

/** Progress is the value of one statistic or, for a list, the number of its statistics that are above 0. */
type StatSelector = StatId | readonly StatId[];
type AchievementRow = readonly [name: string, description: string, stat: StatSelector, goal: number];

// Saves store these ids, so they are frozen. A typical first run should reach no more than three of the goals.
// biome-ignore format: one row per line keeps the table readable
const ROWS_BY_GROUP = {
  street: {
    'first-delivery': ['Wear It Home', 'Deliver a dog.', 'delivered', 1],
    'regular-round': ['Nobody Ordered These', 'Deliver 250 dogs.', 'delivered', 250],
    wholesale: ['A Matter for the Council', 'Deliver 5,000 dogs.', 'delivered', 5000],
    'busy-shift': ['No Lunch Break', 'Deliver 100 dogs in one run.', 'run-delivered', 100],
    spotless: ['Passed Inspection', 'Deliver 50 dogs in a row without losing one.', 'clean-streak', 50],
    'long-shift': ['Cured Meat', 'Last five minutes in World Tour.', 'run-seconds', 300],
    millionaire: ['Ground Beef Baron', 'Score 1,000,000 points in all.', 'points', 1_000_000],
    rescuer: ['Three-Second Rule', 'Rescue 100 dogs from the ground.', 'rescues', 100],
    'close-calls': ['Still Technically Food', 'Rescue 25 dogs with under half a second left.', 'close-calls', 25],
    'long-shots': ['Air Mail', 'Deliver 15 long shots.', 'long-shots', 15],
    thrower: ['Fast Food', 'Throw 500 dogs.', 'throws', 500],
    'full-street': ['It Is Called Fashion', 'Have dogs on five heads at once.', 'loaded-heads', 5],
    litterbug: ['Friend to Pigeons', 'Lose 100 dogs.', 'lost', 100],
    'empty-handed': ['Conscientious Objector', 'Run out of lives without scoring a point.', 'empty-handed', 1],
  },
  towers: {
    'tower-four': ['Planning Permission', 'Deliver a tower of four.', 'tower', 4],
    'tower-six': ['Wurst-Case Scenario', 'Deliver a tower of six.', 'tower', 6],
    'tower-eight': ['Hazard to Aircraft', 'Deliver a tower of eight.', 'tower', 8],
    topples: ['Load-Bearing Mustard', 'Let 30 dogs slip off heads that carry four or more.', 'topples', 30],
    'jogger-tower': ['Carb Loading', 'Deliver a tower of three on a jogger.', 'tower/jogger', 3],
    'slick-tower': ['Upwardly Mobile', 'Deliver a tower of five on a young professional.', 'tower/young-professional', 5],
  },
  people: {
    everyone: ['One Size Fits All', 'Deliver a dog on each of the twelve people.', CARRIED_STAT_IDS, CARRIED_STAT_IDS.length],
    tourist: ['Authentic Local Experience', 'Deliver 100 dogs on tourists.', 'carried/tourist', 100],
    cough: ['Expense Report', 'See a businessman cough up his lunch, twice.', 'coughs', 2],
    pogo: ['Meat Is Moshing', 'Deliver 20 dogs that rode out a pogo.', 'weathered/pogo', 20],
    professor: ['Peer Reviewed', 'Deliver 20 dogs that stayed on while the professor turned back.', 'weathered/forget', 20],
    guardsman: ['Do Not React', 'Deliver a tower of three on a guardsman.', 'tower/guardsman', 3],
    lion: ['Mane Course', "Deliver 20 dogs that rode out a lion dancer's leap.", 'weathered/leap', 20],
    'cop-foiled': ['Obstruction of Lunch', "Foil 15 of the cop's shots.", 'foiled/shoot', 15],
    'cop-carried': ['Undercover Sausage', "Deliver 30 dogs on the cop's cap.", 'carried/cop', 30],
    'cop-shot': ['It Matched a Description', 'Lose 10 dogs to the cop.', 'lost/shot', 10],
    tickle: ['Gut Feeling', "Rub a muncher's belly until he laughs.", 'tickles', 1],
    tickler: ['Licensed Practitioner', 'Tickle 25 munchers.', 'tickles', 25],
    'shiba-fed': ['Dog Eat Dog', 'Let the shiba eat five dogs.', 'lost/eaten', 5],
    'shiba-foiled': ['You Monster', 'Snatch 10 meals from the shiba.', 'foiled/eat', 10],
  },
  cities: {
    'second-city': ['Asked to Leave Town', 'Have two cities open: bronze opens the next.', 'cities', 2],
    'all-cities': ['Anything to Declare?', 'Open all seven cities.', 'cities', CITY_IDS.length],
    cheesesteak: ['Whiz Kid', 'Deliver 10 cheesesteaks.', 'served/cheesesteak', 10],
    steam: ['Steamed, Not Boiled', "Grab 25 dogs over New York's vents as they hiss or blow.", 'snatched/steam', 25],
    lurch: ['Mind the Bap', 'Deliver 40 dogs that rode out a lurch in London.', 'weathered/lurch', 40],
    gust: ['Gone With the Wiener', 'Deliver 40 dogs that rode out a gust in Chicago.', 'weathered/gust', 40],
    firecracker: ['Bangers, No Mash', "Grab 15 dogs from the path of Beijing's firecrackers.", 'snatched/firecracker', 15],
    gravity: ['Light Lunch', "Land 40 dogs while the Space Station's gravity is low.", 'light-landings', 40],
    spring: ['Dry Rub', 'Deliver 40 dogs in one Yamanashi run with none sunk in between.', 'dry-streak', 40],
    soup: ['Technically Soup', 'Sink 20 dogs in the hot spring.', 'lost/sunk', 20],
    menu: ['Tasting Menu', 'Deliver each of the seven special foods.', SERVED_SPECIAL_STAT_IDS, SERVED_SPECIAL_STAT_IDS.length],
    gold: ['Top Dog', 'Win gold in World Tour.', 'golds/tour', 1],
    'all-gold': ['It Went to Their Heads', 'Win World Tour gold in every city.', 'golds/tour', CITY_IDS.length],
  },
  'rush-hour': {
    'rush-regular': ['Season Ticket', 'See out 10 Rush Hours.', 'rush-hours', 10],
    'multiplier-four': ['On a Roll', 'Reach a multiplier of 4 in Rush Hour.', 'multiplier', 4],
    'multiplier-eight': ['Somebody Eight Well', 'Reach a multiplier of 8 in Rush Hour.', 'multiplier', 8],
    downpour: ['Scattered Sausages', 'Land 14 dogs during one downpour.', 'downpour-landings', 14],
    'rush-gold': ['Express Service', 'Win Rush Hour gold in three cities.', 'golds/rush-hour', 3],
  },
  daily: {
    'daily-three': ['The Usual, Please', 'Try the Daily Special on three days.', 'days', 3],
    'daily-week': ['Against Medical Advice', 'Try the Daily Special seven days running.', 'streak', 7],
    'daily-thirty': ['Your Own Stool', 'Try the Daily Special on 30 days.', 'days', 30],
    'daily-gold': ['Compliments to the Chef', 'Win gold in a Daily Special.', 'golds/daily', 1],
  },
  picnic: {
    'picnic-six': ['Just a Nibble', 'Build a tower of six at a picnic.', 'picnic-tower', 6],
    'picnic-twelve': ['High Tea', 'Build a tower of twelve at a picnic.', 'picnic-tower', 12],
    'picnic-gold': ['Pie in the Sky', 'Win gold at a picnic.', 'golds/picnic', 1],
    'picnic-regular': ['The Ants Know Your Name', 'Land 300 dogs at picnics.', 'picnic-landings', 300],
  },
  extras: {
    'challenge-won': ['Friendship Was Nice', 'Beat the score in a challenge link.', 'challenges-won', 1],
    'challenge-ten': ['Removed From the Chat', 'Win 10 challenges.', 'challenges-won', 10],
    'challenge-lost': ['The Sun Was in My Eyes', 'Lose three challenges.', 'challenges-lost', 3],
    code: ['Off the Menu', 'Find a secret code on the map.', 'codes', 1],
    codes: ['Knows How It Is Made', 'Find three secret codes.', 'codes', 3],
  },
} as const satisfies Record<string, Record<string, AchievementRow>>;

export type AchievementGroup = keyof typeof ROWS_BY_GROUP;
export type AchievementId = { [Group in AchievementGroup]: keyof (typeof ROWS_BY_GROUP)[Group] }[AchievementGroup];

export const ACHIEVEMENT_GROUP_NAMES: Readonly<Record<AchievementGroup, string>> = {
  street: 'Street trade',
  towers: 'Towers',
  people: 'The public',
  cities: 'World Tour',
  'rush-hour': 'Rush Hour',
  daily: 'Daily Special',
  picnic: 'Picnic',
  extras: 'On the side',
};

export interface Achievement {
  readonly id: AchievementId;
  readonly group: AchievementGroup;
  readonly name: string;
  readonly description: string;
  /** A sprite in the menus atlas. */
  readonly icon: `badge/${AchievementId}`;
  readonly stat: StatSelector;
  readonly goal: number;
}

export const ACHIEVEMENTS: readonly Achievement[] = Object.entries(ROWS_BY_GROUP).flatMap(([group, rows]) =>
  Object.entries<AchievementRow>(rows).map(
    ([id, [name, description, stat, goal]]) =>
      ({ id, group, name, description, icon: `badge/${id}`, stat, goal }) as Achievement,
  ),
);

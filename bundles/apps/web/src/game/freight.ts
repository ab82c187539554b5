import type { Plan, PlanItem } from '../api/types';
import { type Marks, NO_MARKS, type Route, type Target } from '../map/marks';
import type { Spot, World } from '../map/world';
import type { Game } from './game';

/** An item's way hex by hex: its railways dotted, and its voyage as one line from shore to shore. */
export function routesOf({ route = [] }: PlanItem, world: World): Route[] {
  const legs = route.map(({ by, hexes }) => ({
    by,
    spots: hexes.map((hex) => world.grid.parse(hex)),
  }));
  const rails = legs.filter(({ by }) => by === 'rail').map(({ spots }) => spots);
  const sea = legs.filter(({ by }) => by === 'sea').flatMap(({ spots }) => spots);
  const [out = [], home = []] = rails;
  const voyage = sea.length > 0 ? [[...out.slice(-1), ...sea, ...home.slice(0, 1)]] : [];
  return [
    ...voyage.map((spots): Route => ({ tone: 'go', spots })),
    ...rails.map((spots): Route => ({ tone: 'supply', spots })),
  ];
}

/** The items whose routes are drawn: the selected one, those that cross a sea area, or all listed. */
function shownIn(plan: Plan, { planner }: Game): PlanItem[] {
  const { seaArea } = planner.selected.value;
  if (seaArea) return plan.items.filter(({ seaAreas }) => seaAreas?.includes(seaArea));
  return planner.item.value ? [planner.item.value] : planner.rows.value;
}

/** What the map shows in the planner's Route layout. */
export function freightMarks(game: Game): Marks {
  const { planner, screens, lookout } = game;
  const { world } = game.table;
  const [plan, item, pin] = [screens.plan.value, planner.item.value, planner.pin.value];
  if (!plan) return NO_MARKS;
  const middle = (area: string) => world.seaSpot(area, 2);
  const signs = new Map<Spot, Target>();
  for (const { id, convoys } of plan.seaAreas) {
    const sum = (key: 'used' | 'points') => convoys.reduce((all, each) => all + each[key], 0);
    const tone = id === planner.selected.value.seaArea ? 'go' : 'trail';
    signs.set(middle(id), { tone, label: `${sum('used')}/${sum('points')}` });
  }
  for (const area of item?.needs ?? []) {
    signs.set(middle(area), { tone: 'warn', label: '1 more needed' });
  }
  const origin = item?.hex === undefined ? [] : [world.grid.parse(item.hex)];
  for (const spot of origin) signs.set(spot, { tone: 'supply', label: item?.name });
  const sketch = pin?.route.map(middle) ?? [];
  sketch.forEach((spot, leg) => signs.set(spot, { tone: 'warn', label: `Leg ${leg + 1}` }));
  const routes = shownIn(plan, game).flatMap((each) => routesOf(each, world));
  routes.push({ tone: 'warn', spots: [...origin, ...sketch] });
  return { ...NO_MARKS, routes, signs, hovered: lookout.hovered.value };
}

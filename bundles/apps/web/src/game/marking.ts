import { computed, type ReadonlySignal } from '@preact/signals';
import type { Details, Option } from '../api/types';
import type { Battle, Marks, Route, Target } from '../map/marks';
import type { Spot } from '../map/world';
import type { Board } from './board';
import { freightMarks } from './freight';
import type { Game } from './game';
import { latestMoves } from './log';
import type { Picking } from './picking';

/** Works out what to draw on the map from the decision at hand and where the player points. */
export function marksOf(game: Game): ReadonlySignal<Marks> {
  const { lookout, board, picking } = game;
  const trails = computed(() => trailsOf(game));
  const targets = computed(() =>
    picking.value ? targetsOf(picking.value, board.value) : new Map<Spot, Target>(),
  );
  const ready = computed(() => unitsOf(picking.value, board.value, () => true));
  const picked = computed(() => {
    const draft = picking.value?.draft;
    const chosen = draft?.decision.form === 'pick-one' ? [draft.target.value] : draft?.picked.value;
    return unitsOf(picking.value, board.value, ({ id }) => chosen?.includes(id) ?? false);
  });
  const usual = computed(() => ({
    targets: targets.value,
    ready: ready.value,
    picked: picked.value,
    routes: [...trails.value, ...game.overlays.plans.arrows.value, ...routesOf(game)],
    battles: picking.value ? battlesOf(picking.value, board.value) : [],
    range: rangeOf(game),
    hovered: lookout.hovered.value,
    inspected: aimedSpot(picking.value, board.value) ?? lookout.inspected.value,
  }));
  return computed(() => (game.planner.hasMap.value ? freightMarks(game) : usual.value));
}

/** The reach of the picked aircraft on this mission, or else the range of the one inspected. */
function rangeOf({ focus, table, picking, board }: Game): Marks['range'] {
  const draft = picking.value?.draft;
  const picked = draft?.decision.options.filter(({ id }) => draft.picked.value.includes(id)) ?? [];
  if (draft?.decision.form === 'assign' && picked.length > 0) {
    const hexes = Math.min(...picked.map(({ details }) => details.radius ?? Infinity));
    const hex = board.value.spotOf(picked[0]?.id);
    return hexes < Infinity && table.world.isHex(hex) ? { hex, hexes } : undefined;
  }
  const unit = focus.value;
  const [hex, hexes] = [table.world.grid.parse(unit?.hex), unit?.facts?.range];
  const flies = unit && table.view.peek().unitTypes[unit.type]?.kind === 'air';
  return flies && hex >= 0 && typeof hexes === 'number' ? { hex, hexes } : undefined;
}

function aimedSpot(picking: Picking | undefined, board: Board): Spot | undefined {
  const id = picking?.draft.target.value;
  const { details = {} } = picking?.draft.targets.value?.find((each) => each.id === id) ?? {};
  return id === undefined ? undefined : board.spotsOf({ id, details })[0];
}

function unitsOf(picking: Picking | undefined, board: Board, test: (option: Option) => boolean) {
  const options = picking?.draft.decision.options.filter(test) ?? [];
  const ids = options.flatMap((each) => board.unitOf(each)?.id ?? each.details.units ?? []);
  return new Set(ids.map((id) => board.unit(id)?.aboard ?? id));
}

function targetsOf(picking: Picking, board: Board): Map<Spot, Target> {
  const { draft } = picking;
  const marks = new Map<Spot, Target>();
  const assigns = draft.decision.form === 'assign';
  if (draft.picked.value.length === 0) {
    for (const spot of picking.fronts.value) marks.set(spot, { tone: 'attack' });
  }
  for (const [spot, [option]] of (assigns ? picking.targets : picking.options).value) {
    if (!option || (!assigns && board.unitOf(option))) continue;
    const { warning, cost } = option.details;
    const tone =
      assigns && (draft.manner.strikes || picking.isHostile(spot))
        ? 'attack'
        : warning
          ? 'warn'
          : 'go';
    const flagged = draft.manner.sails || !board.world.isHex(spot);
    marks.set(spot, { tone, flagged, label: `${cost ?? ''}${warning ? '!' : ''}` });
  }
  return marks;
}

function routesOf({ lookout, board, picking, report, focus, aim }: Game): Route[] {
  const routes: Route[] = [{ tone: 'go', spots: lookout.traced.value }];
  const draft = picking.value?.draft;
  const target = aim.value;
  if (target && draft && !draft.manner.gathers && !draft.manner.searches) {
    const start = board.value.spotOf(draft.picked.value[0]);
    const path = board.value.course(target.details);
    const onward = path.length > 0 ? path : board.value.spotsOf(target).slice(0, 1);
    const spots = start < 0 || onward[0] === start ? onward : [start, ...onward];
    routes.push({ tone: target.details.warning ? 'warn' : 'go', spots });
  } else if (!target && !draft?.manner.sails && report.value?.unit.id === focus.value?.id) {
    routes.push({ tone: 'supply', spots: board.value.route(report.value?.supply?.path) });
  }
  return routes;
}

/** The hex that a decision is about, or else all the attacks that it lists; and the one in planning. */
function battlesOf({ draft }: Picking, board: Board): Battle[] {
  const battle = (details: Details): Battle[] => {
    const spot = board.world.grid.parse(details.hex);
    const from = [...new Set(details.units?.map(board.spotOf))].filter((each) => each >= 0);
    const label = typeof details.label === 'string' ? details.label : '';
    return spot < 0 ? [] : [{ spot, from, label }];
  };
  const { attacks, hex } = draft.decision.details;
  const all = Array.isArray(attacks) ? (attacks as Details[]) : [];
  const declared = hex === undefined ? all : [all.find((each) => each.hex === hex) ?? { hex }];
  const planned = draft.manner.gathers
    ? [{ hex: draft.target.value, units: draft.picked.value }]
    : [];
  return [...declared, ...planned].flatMap(battle);
}

/** What the other side did last; or in a replay or a watched game, whoever moved last. */
function trailsOf({ table, overlays, board, power }: Game): Route[] {
  if (!overlays.showsTrails.value) return [];
  const playing = table.view.value.you.seats.length > 0 && table.replaying.value === undefined;
  const own = playing ? table.power(power.value)?.side : undefined;
  const theirs = (id: string | undefined) => table.power(id)?.side !== own;
  return latestMoves(table.log.value, table.scene.value.position, theirs).map(({ details }) => ({
    tone: 'trail',
    spots: board.value.course(details),
  }));
}

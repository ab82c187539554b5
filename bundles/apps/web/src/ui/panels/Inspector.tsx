import { api, reply } from '../../api/client';
import type { Unit } from '../../api/types';
import { lotsOf } from '../../game/fleet';
import type { Place, Spot } from '../../map/world';
import { count, titleOf } from '../../words';

import { Counter } from '../common/Counter';
import { useLoaded } from '../common/hooks';
import { useGame } from '../game/context';
import { SeaAreaBoxes, Waters } from '../sea/SeaAreaReport';
import { Notes } from './Notes';

/** All about the spot that was clicked, and the stack in it.  */
export function Inspector() {
  const { lookout, board, focus } = useGame();
  const spot = lookout.inspected.value;
  if (spot === undefined) return <p class="sheet muted">Click a hex to see all about it.</p>;
  const { world } = board.value;
  const area = world.seaArea(spot);
  const units = area ? [] : lotsOf(board.value, board.value.unitsAt(spot));

  return (
    <section class="inspector" aria-label="Inspector">
      <header>
        <h3>{area?.name ?? world.describe(spot)}</h3>
        {world.place(spot) && <span class="muted">{world.grid.name(spot)}</span>}
      </header>

      {units.length > 0 && (
        <div class="party" role="group" aria-label="Stack">
          {units.map(({ first: unit, face }) => (
            <button
              key={unit.id}
              type="button"
              aria-label={unit.name}
              aria-pressed={unit === focus.value}
              onClick={() => (lookout.unit.value = unit.id)}
            >
              <Counter face={face} size={units.length > 8 ? 40 : undefined} />
            </button>
          ))}
        </div>
      )}
      {area && <SeaAreaBoxes area={area} />}
      {focus.value && <UnitFacts unit={focus.value} />}
      {area ? <Waters area={area} /> : <Ground key={spot} hex={spot} />}
    </section>
  );
}

function features({
  capital,
  city,
  port,
  iced,
  factories,
  resources,
  oil,
}: Partial<Place>): string[] {
  return [
    capital ? 'capital' : city && 'city',
    port && `${port} port${iced ? ' (freezes)' : ''}`,
    factories && count(factories, 'factory', 'factories'),
    resources && count(resources, 'resource'),
    oil && `${oil} oil`,
  ].filter((each) => typeof each === 'string');
}

function Ground({ hex }: { hex: Spot }) {
  const { table } = useGame();
  const { world } = table;
  const { weather, position } = table.scene.value;
  const live = table.replaying.value === undefined;
  const params = { ...table.params, path: { ...table.path, hex: world.grid.name(hex) } };
  const report = useLoaded(
    () => reply(api.GET('/games/{game}/hexes/{hex}', { params })),
    [live && position],
  );
  const place = world.place(hex);
  const holder = table.power(table.control.value.id(hex))?.name;
  const country = world.country(hex)?.name;
  const facts = [
    [titleOf(world.terrain(hex)), ...features(place ?? {})].join(', '),
    country && (holder && holder !== country ? `${country}, held by ${holder}` : country),
    `${titleOf(weather[world.weatherZones.id(hex) ?? ''] ?? 'fine')} weather`,
  ];
  return (
    <div class="ground">
      <p>{facts.filter(Boolean).join(' · ')}</p>
      {live && <Notes notes={report.value?.notes ?? []} />}
    </div>
  );
}

function UnitFacts({ unit }: { unit: Unit }) {
  const { table, report, board } = useGame();
  const type = table.scene.value.unitTypes[unit.type];
  const country = table.world.countries.find(({ id }) => id === unit.country)?.name;
  const known = report.value?.unit.id === unit.id ? report.value : undefined;
  const ratings = Object.entries({ strength: unit.strength, movement: unit.move, ...unit.facts })
    .filter(([key, value]) => typeof value === 'number' && value !== 0 && key !== 'year')
    .map(([key, value]) => `${titleOf(key)} ${value}`);
  const kind = [
    type?.name ?? unit.type,
    unit.size === 'other' ? '' : unit.size,
    `(${country ?? titleOf(unit.country)})`,
  ];
  return (
    <div class="unit-facts">
      <p title={type?.description}>
        <strong>{unit.name}</strong> <span class="muted">{kind.join(' ')}</span>
      </p>
      <p>{ratings.join(' · ')}</p>
      {unit.aboard && <p>Aboard {board.value.unit(unit.aboard)?.name}</p>}
      {unit.spent && (
        <p class="warning-text">Spent: it cannot move or attack until it is reorganised.</p>
      )}
      {known?.supply && (
        <p class={known.supply.supplied ? 'supply' : 'warning-text'}>{known.supply.text}</p>
      )}
      <Notes notes={known?.notes ?? []} />
    </div>
  );
}

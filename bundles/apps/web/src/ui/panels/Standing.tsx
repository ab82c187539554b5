import { count, listOf } from '../../words';
import { Swatch } from '../common/Counter';
import { useGame } from '../game/context';
import { Notes } from './Notes';

/** Who is winning, who holds each objective, and how each power stands. */
export function Standing() {
  const { table, lookout } = useGame();
  const { score, objectives, powers, figures } = table.scene.value;
  const places = table.world.places.filter(({ id }) => objectives.includes(id));
  const sideAt = (hex: number) => table.power(table.control.value.id(hex))?.side;
  return (
    <div class="sheet">
      {score.map(({ side, name, points, objectives: held, bid }) => (
        <section key={side}>
          <h3>
            <Swatch colour={table.sideColour(side)} /> {name}: {count(points, 'point')}
          </h3>
          <p class="muted">
            {count(held, 'objective')}
            {bid !== 0 && `, against a target of ${bid}`}
          </p>
          <div class="chips">
            {places
              .filter(({ hex }) => sideAt(hex) === side)
              .map(({ id, name: place, hex }) => (
                <button key={id} type="button" class="tag" onClick={() => lookout.visit(hex)}>
                  {place}
                </button>
              ))}
          </div>
        </section>
      ))}
      {powers
        .filter(({ seat }) => seat !== undefined)
        .map(({ id, name, colour, atWarWith }) => (
          <section key={id}>
            <h3>
              <Swatch colour={colour} /> {name}
            </h3>
            <p class="muted">
              {atWarWith.length > 0
                ? `At war with ${listOf(atWarWith.map((enemy) => table.power(enemy)?.name ?? enemy))}`
                : 'At peace'}
            </p>
            <Notes notes={figures[id] ?? []} />
          </section>
        ))}
    </div>
  );
}

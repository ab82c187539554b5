import { downloadSave } from '../../api/saves';
import type { DialogName } from '../../game/game';
import { attempt } from '../../notices';
import { LOBBY_LINK } from '../../route';
import { titleOf } from '../../words';
import { Button } from '../common/Button';
import { Swatch } from '../common/Counter';
import { Logo } from '../common/Icon';
import { useGame } from './context';

export function TopBar() {
  const game = useGame();
  const { table } = game;
  const { name, turns, you, changes } = table.view.value;
  const { date, turn, impulse, score } = table.scene.value;
  const moving = score.find(({ side }) => side === impulse?.side);
  const opens = (dialog: DialogName) => () => (game.dialog.value = dialog);
  return (
    <header class="top-bar">
      <a
        class="home"
        href={you.host ? LOBBY_LINK : undefined}
        title={you.host ? 'Back to the lobby' : name}
      >
        <Logo />
        <span>{name}</span>
      </a>
      <div class="fact">
        <small>{turn > 0 ? `Turn ${turn} of ${turns}` : 'Set-up'}</small>
        <strong>{date}</strong>
      </div>
      {impulse && (
        <div class="fact">
          <small>Impulse {impulse.number}</small>
          <strong>
            <Swatch colour={table.sideColour(impulse.side)} />{' '}
            {moving?.name ?? titleOf(impulse.side)}
          </strong>
        </div>
      )}
      <WeatherHere />
      <div
        class="fact"
        title="Objectives held, less those expected. The side with more at the end wins."
      >
        <small>Victory points</small>
        <strong>
          {score
            .map(({ name: side, points }) => `${side} ${points}`.replace(' -', ' −'))
            .join(' · ')}
        </strong>
      </div>
      <div class="tools">
        <Button
          icon="factory"
          look="quiet"
          shortcut="E"
          title="The production plan and builds"
          pressed={game.screens.open.value !== undefined}
          onClick={() => game.screens.toggle(game.screens.open.value ?? 'plan')}
        >
          Production
        </Button>
        <Button
          icon="flag"
          look="quiet"
          shortcut="W"
          title="Wars, pacts, US entry and victory"
          onClick={opens('politics')}
        >
          Politics
        </Button>
        <Button
          icon="search"
          look="quiet"
          shortcut="/"
          title="Find a place or a unit"
          onClick={opens('search')}
        >
          Find
        </Button>
        <Button
          icon="history"
          look="quiet"
          shortcut="T"
          title="Scrub through the game so far"
          pressed={table.replaying.value !== undefined}
          onClick={() => table.toggleReplay()}
        >
          Replay
        </Button>
        <Button
          icon="chart"
          look="quiet"
          title="Charts of the game so far"
          onClick={opens('charts')}
        >
          Charts
        </Button>
        <Button
          icon="rules"
          look="quiet"
          shortcut="R"
          title="Switch optional rules"
          onClick={opens('rules')}
        >
          Rules{changes.length > 0 && <b class="count">{changes.length}</b>}
        </Button>
        {you.seats.length > 0 && (
          <Button
            icon="orders"
            look="quiet"
            title="Standing orders answer for you while the other side moves"
            onClick={opens('orders')}
          >
            Orders
          </Button>
        )}
        <Button icon="people" look="quiet" onClick={opens('players')}>
          Players
        </Button>
        <Button icon="dice" look="quiet" label="Odds calculator" onClick={opens('odds')} />
        <Button
          icon="download"
          look="quiet"
          label="Download a save"
          onClick={() => attempt(downloadSave(table.path.game, name))}
        />
        <Button icon="help" look="quiet" label="Help" shortcut="?" onClick={opens('help')} />
      </div>
    </header>
  );
}

/** The weather in the middle of the screen. */
function WeatherHere() {
  const { table, lookout } = useGame();
  const zone = lookout.weatherZone.value;
  if (zone === undefined) return null;
  return (
    <div class="fact" title="The weather in the middle of the map">
      <small>{titleOf(zone)}</small>
      <strong>{titleOf(table.scene.value.weather[zone] ?? 'fine')}</strong>
    </div>
  );
}

import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LogLine } from '../../api/types';
import { type Fight, storyOf } from '../../game/fights';
import { titleOf } from '../../words';
import { Button } from '../common/Button';
import { Chances } from '../decision/Verdict';
import { useGame } from '../game/context';
import { AirSides, SeaSides } from './Sides';

/** The parts of a naval round, and the kinds of decision that are made in each. */
const PHASES: [string, RegExp][] = [
  ['Search', /^(commit-submarines|naval-boxes)$/],
  ['Surprise', /^naval-surprise$/],
  ['Type', /^naval-combat-type$/],
  ['Fight', /^(naval-air-roles|naval-hit|air-|asw-)/],
  ['Stay or go', /^naval-withdraw$/],
];

/** Follows a naval or air combat beside its questions, and stays to give the result. */
export function CombatDialog() {
  const { combat, picking } = useGame();
  const fight = combat.shown.value;
  if (!fight) return null;
  const { sea, air } = fight;
  const kind = combat.live.value ? picking.value?.draft.decision.kind : undefined;
  const inPort = fight.lines.length > 0 && fight.lines[0]?.details.seaArea === undefined;
  const type = inPort ? 'Port attack' : `${sea?.type ? titleOf(sea.type) : 'Naval'} combat`;
  return (
    <section class="combat" aria-label="Combat">
      <header>
        <h2>{air ? `Air combat over ${air.title}` : `${type}: ${sea?.name ?? ''}`}</h2>
        {kind && <span class="tag">Round {air?.round ?? sea?.round}</span>}
        {kind && sea && !inPort && (
          <ol class="phases">
            {PHASES.map(([name, kinds]) => (
              <li key={name} aria-current={kinds.test(kind) ? 'step' : undefined}>
                {name}
              </li>
            ))}
          </ol>
        )}
        <Button icon="close" look="quiet" label="Close the combat" onClick={() => combat.close()} />
      </header>
      <div class="combat-body">
        <div class="sides">{air ? <AirSides fight={fight} /> : <SeaSides fight={fight} />}</div>
        {kind && <RoundOdds fight={fight} />}
      </div>
      <Story lines={storyOf(fight)} />
    </section>
  );
}

/** The odds with the answer that the player is weighing, or else as things stand. */
function RoundOdds({ fight: { sea, air } }: { fight: Fight }) {
  const draft = useGame().picking.value?.draft;
  const preview = draft?.verdict.value?.preview;
  const weighed = draft?.decision.options.find(({ id }) => id === draft.target.value)?.label;
  const standing = air ? { title: `Round ${air.round}`, odds: air.odds } : sea?.odds;
  const { title, odds = [] } = (preview?.odds?.length ? preview : standing) ?? {};
  if (odds.length === 0) return null;
  return (
    <section class="preview" aria-label="Odds for the round">
      <div class="tables">
        <h3>{title}</h3>
        <span class="source">
          {odds.some(({ estimate }) => estimate) ? 'Estimated' : 'Exact'} chances
          {weighed && odds === preview?.odds && `, if you choose “${weighed}”`}
        </span>
      </div>
      <div class="sides">
        {odds.map((each) => (
          <div key={each.title}>
            <strong>{each.title}</strong>
            <Chances odds={each} />
          </div>
        ))}
      </div>
    </section>
  );
}

/** What has happened so far, kept scrolled to the latest. */
function Story({ lines }: { lines: LogLine[] }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [lines.length]);
  if (lines.length === 0) return null;
  return (
    <ol ref={list} class="story" aria-label="Results" tabIndex={0}>
      {lines.map(({ type, text, details }, index) => (
        <li key={index} data-type={type} data-fate={details.fate}>
          {text}
        </li>
      ))}
    </ol>
  );
}

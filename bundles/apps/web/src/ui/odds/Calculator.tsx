import { useState } from 'preact/hooks';
import { Button } from '../common/Button';
import { LandOdds, type RuleSource } from './LandOdds';
import { ReportChecker } from './ReportChecker';
import { Warlords } from './Warlords';

const TABS = ['Land combat', 'Warlords', 'Check a report'] as const;

/** The odds calculators. Hidden tabs stay mounted, and so keep what was typed. */
export function Calculator(source: RuleSource) {
  const [open, setOpen] = useState<(typeof TABS)[number]>('Land combat');
  return (
    <div class="calculator">
      <nav>
        {TABS.map((tab) => (
          <Button key={tab} look="quiet" pressed={tab === open} onClick={() => setOpen(tab)}>
            {tab}
          </Button>
        ))}
      </nav>
      <section hidden={open !== 'Land combat'}>
        <LandOdds {...source} />
      </section>
      <section hidden={open !== 'Warlords'}>
        <Warlords />
      </section>
      <section hidden={open !== 'Check a report'}>
        <ReportChecker />
      </section>
    </div>
  );
}

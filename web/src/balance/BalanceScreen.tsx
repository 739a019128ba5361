import { ChartColumn, FlaskConical, Percent } from 'lucide-react';
import { useEffect } from 'react';
import { create } from 'zustand';
import { useWords } from '../base/i18n';
import { Tabs } from '../base/ui';
import { navigate, useRoute } from '../shell/navigation/routes';
import { ChartsTab } from './charts/ChartsTab';
import { LabTab } from './lab/LabTab';
import { OddsTab } from './odds/OddsTab';
import { words } from './words';

const tabs = [
  { id: 'charts', icon: ChartColumn, Page: ChartsTab },
  { id: 'odds', icon: Percent, Page: OddsTab },
  { id: 'lab', icon: FlaskConical, Page: LabTab },
] as const;

/** The tab that was last in view, which the screen opens on again. */
const useLastTab = create<{ id: string }>(() => ({ id: 'charts' }));

export function BalanceScreen() {
  const t = useWords(words);
  const last = useLastTab().id;
  const wanted = useRoute().target.tab ?? last;
  const { id, Page } = tabs.find((tab) => tab.id === wanted) ?? tabs[0];
  useEffect(() => useLastTab.setState({ id }), [id]);
  return (
    <Tabs
      label={t.tabs}
      value={id}
      tabs={tabs.map(({ id, icon }) => ({ id, icon, label: t[id] }))}
      onChange={(tab) => navigate('balance', { tab })}
    >
      <Page />
    </Tabs>
  );
}

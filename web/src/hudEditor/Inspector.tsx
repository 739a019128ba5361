import { CircleCheck } from 'lucide-react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { useWords } from '../base/i18n';
import { classes, EmptyState, Hint } from '../base/ui';
import choices from '../base/ui/Choices.module.css';
import styles from './HudScreen.module.css';
import { PreviewsTab } from './inspector/PreviewsTab';
import { StateTab } from './inspector/StateTab';
import { WidgetTab } from './inspector/WidgetTab';
import { JsonTab } from './json/JsonTab';
import { useEditorPart } from './model/context';
import { useLayoutProblems } from './model/problems';
import { type SubTab, subTabs } from './model/view';
import { ProblemList } from './ProblemList';
import { words } from './words';

export function Inspector() {
  const t = useWords(words);
  const subTab = useEditorPart('subTab');
  const setView = useEditorPart('setView');
  const View = views[subTab];
  return (
    <Tabs className={choices.tabs} selectedKey={subTab} onSelectionChange={(key) => setView({ subTab: key as SubTab })}>
      <div className={classes(choices.tabBar, styles.subTabs)}>
        <TabList className={choices.tabList} aria-label={t.inspector}>
          {subTabs.map((id) => (
            <Tab key={id} id={id} className={choices.tab}>
              {t[id]}
              {id === 'problems' && <ProblemMark />}
            </Tab>
          ))}
        </TabList>
      </div>
      <TabPanel key={subTab} id={subTab} className={classes(choices.tabPanel, styles.subPanel)}>
        <View />
      </TabPanel>
    </Tabs>
  );
}

const views = { widget: WidgetTab, state: StateTab, previews: PreviewsTab, problems: ProblemsTab, json: JsonTab };

function ProblemMark() {
  const [worst] = useLayoutProblems(useEditorPart('file'));
  return worst && <i className={styles.mark} data-level={worst.level} />;
}

function ProblemsTab() {
  const t = useWords(words);
  const file = useEditorPart('file');
  const problems = useLayoutProblems(file);
  if (problems.length === 0) return <EmptyState icon={CircleCheck} title={t.noProblems} text={t.noProblemsText} />;
  return (
    <>
      <div className={styles.verdict}>
        <Hint>{problems[0]?.level === 'error' ? t.errorsStop : t.warningsPass}</Hint>
      </div>
      <ProblemList problems={problems} file={file} />
    </>
  );
}

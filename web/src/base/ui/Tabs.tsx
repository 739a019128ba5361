import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from 'react-aria-components';
import styles from './Choices.module.css';

type TabsProps<T extends string> = {
  label: string;
  value: T;
  tabs: readonly { id: T; label: string; icon?: LucideIcon }[];
  onChange: (value: T) => void;
  /** Goes at the far end of the row of tabs. */
  actions?: ReactNode;
  /** What the chosen tab shows. It fills the rest of the parent, and scrolls. */
  children: ReactNode;
};

export function Tabs<T extends string>({ label, value, tabs, onChange, actions, children }: TabsProps<T>) {
  return (
    <AriaTabs
      className={styles.tabs}
      selectedKey={value}
      onSelectionChange={(key) => {
        if (key !== value) onChange(key as T);
      }}
    >
      <div className={styles.tabBar}>
        <TabList className={styles.tabList} aria-label={label}>
          {tabs.map(({ id, label: name, icon: Icon }) => (
            <Tab key={id} id={id} className={styles.tab}>
              {Icon && <Icon size={15} aria-hidden />}
              {name}
            </Tab>
          ))}
        </TabList>
        {actions}
      </div>
      <TabPanel key={value} id={value} className={styles.tabPanel}>
        {children}
      </TabPanel>
    </AriaTabs>
  );
}

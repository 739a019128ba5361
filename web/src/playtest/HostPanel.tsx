import { ExternalLink, Play } from 'lucide-react';
import { useState } from 'react';
import { useWords } from '../base/i18n';
import { useEdition } from '../base/store/store';
import { Button, Hint, LinkButton, Switch } from '../base/ui';
import { Bots } from './Bots';
import styles from './Host.module.css';
import { Invitation } from './Invitation';
import { Seating } from './Seating';
import { useHosting } from './useHosting';
import { words } from './words';

type Reach = { lan: boolean; https: boolean };

export function HostPanel() {
  const t = useWords(words);
  const edition = useEdition();
  const { links, isBusy, open, close } = useHosting();
  const [wanted, setWanted] = useState<Reach>({ lan: false, https: false });
  const [isNew, setNew] = useState(false);
  const reach =
    links && !isBusy ? { lan: !links.is_local || wanted.lan, https: links.spectator.startsWith('https:') } : wanted;

  function changeReach(changed: Reach) {
    if (isBusy) return;
    setWanted(changed);
    if (links) void open({ edition: { ...edition, variant: links.variant ?? undefined }, ...changed });
  }

  async function openOnView() {
    setWanted(reach);
    await open({ edition, ...reach, new: isNew });
    setNew(false);
  }

  const hintWhileOpen = links?.variant ? t.onVariant(links.variant) : t.whileRunning;
  return (
    <section className={styles.panel} aria-label={t.table}>
      <header>
        <h2>{links ? t.isOpen : t.table}</h2>
        <Hint>{links ? hintWhileOpen : t.tableText}</Hint>
      </header>
      {links && <Invitation links={links} whyLocal={reach.lan && !isBusy ? t.noNetwork : t.localOnly} />}
      {links && <Bots links={links} />}
      {links === null && <Seating />}
      {links !== undefined && (
        <div className={styles.switches}>
          <Switch
            label={t.phones}
            hint={t.phonesHint}
            value={reach.lan}
            onChange={(lan) => changeReach({ lan, https: lan && reach.https })}
          />
          <Switch
            label={t.headsets}
            hint={t.headsetsHint}
            value={reach.https}
            onChange={(https) => changeReach({ lan: https || reach.lan, https })}
          />
          {!links && <Switch label={t.newGame} hint={t.newGameHint} value={isNew} onChange={setNew} />}
        </div>
      )}
      {links === null && (
        <footer>
          <Button variant="primary" icon={Play} isPending={isBusy} onPress={openOnView}>
            {t.openTable}
          </Button>
        </footer>
      )}
      {links && (
        <footer>
          {links.variant !== (edition.variant ?? null) && (
            <Button isPending={isBusy} onPress={openOnView}>
              {t.switchVariant}
            </Button>
          )}
          <LinkButton href={links.host} icon={ExternalLink} variant="primary">
            {t.joinAsHost}
          </LinkButton>
          <Button tooltip={t.closeHint} onPress={close}>
            {t.closeTable}
          </Button>
        </footer>
      )}
    </section>
  );
}

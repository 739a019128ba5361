import { CircleAlert, Dices, ExternalLink, LoaderCircle, Shuffle } from 'lucide-react';
import { useState } from 'react';
import type { HudLibrary, TableLinks } from '../../base/api/types';
import { useLanguage, useWords } from '../../base/i18n';
import { wordProblem } from '../../base/problems/wording';
import { useEdition } from '../../base/store/store';
import { Button, EmptyState, Hint, LinkButton, Select, Spacer, Toolbar, useSize } from '../../base/ui';
import { ProblemList } from '../ProblemList';
import styles from './Trial.module.css';
import { deal, useFaults, useFaultWatch, useTrial } from './trial';
import { words } from './words';

/** A narrower pane shows the table scaled down, so that it is laid out as on a small laptop. */
const NARROWEST_TABLE = 960;

export function TrialTab({ library }: { library: HudLibrary }) {
  const t = useWords(words);
  const language = useLanguage();
  const { variant = null } = useEdition();
  const { links, problem, isDealing, deals } = useTrial();
  const faults = useFaults();
  useFaultWatch();

  if (!links && isDealing) return <EmptyState icon={LoaderCircle} title={t.dealing} />;
  if (!links) {
    const why = problem && wordProblem(problem, language);
    return (
      <EmptyState
        icon={why ? CircleAlert : Dices}
        title={why ? t.failed : t.none}
        text={why ? `${why.summary}. ${why.advice ?? ''}` : t.about}
      >
        <Button variant="primary" icon={Shuffle} onPress={deal}>
          {t.deal}
        </Button>
      </EmptyState>
    );
  }
  return (
    <>
      <Toolbar>
        <Button icon={Shuffle} isPending={isDealing} onPress={deal}>
          {t.dealAgain}
        </Button>
        <Hint>{links.variant === variant ? t.about : t.otherVariant}</Hint>
        <Spacer />
        {links.variant && <Hint>{t.variant(links.variant)}</Hint>}
      </Toolbar>
      <div className={styles.seats}>
        {[t.left, t.right].map((label, position) => (
          <Seat key={label} label={label} position={position} links={links} library={library} deals={deals} />
        ))}
        {faults.length > 0 && (
          <div className={styles.faults} role="alert">
            <ProblemList problems={faults} file={undefined} />
          </div>
        )}
      </div>
    </>
  );
}

type SeatProps = { label: string; position: number; links: TableLinks; library: HudLibrary; deals: number };

function Seat({ label, position, links, library, deals }: SeatProps) {
  const t = useWords(words);
  const [chosen, setChosen] = useState<string>();
  const [measure, room] = useSize();
  const viewers = [
    ...links.seats.map(([id, url]) => ({ id, url, label: library.seats.find((seat) => seat.id === id)?.name ?? id })),
    { id: ':spectator', url: links.spectator, label: t.spectator },
    { id: ':host', url: links.host, label: t.host },
  ];
  const viewer = viewers.find(({ id }) => id === chosen) ?? viewers[position];
  const scale = Math.min(1, room.width / NARROWEST_TABLE) || 1;
  if (!viewer) return null;
  return (
    <section className={styles.seat} aria-label={label}>
      <header>
        <Select
          label={label}
          labelPlace="hidden"
          className={styles.who}
          value={viewer.id}
          options={viewers}
          onChange={setChosen}
        />
        <LinkButton href={viewer.url} icon={ExternalLink} variant="quiet">
          {t.ownTab}
        </LinkButton>
      </header>
      <div ref={measure}>
        <iframe
          key={`${deals} ${viewer.url}`}
          title={viewer.label}
          src={viewer.url}
          allow="clipboard-write; fullscreen; xr-spatial-tracking"
          style={{ width: `${100 / scale}%`, height: `${100 / scale}%`, transform: `scale(${scale})` }}
        />
      </div>
    </section>
  );
}

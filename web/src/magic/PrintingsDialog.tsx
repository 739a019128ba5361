import { useEffect, useState } from 'react';
import type { Get } from '../base/api/address';
import { get, problemOf } from '../base/api/client';
import { routes } from '../base/api/routes';
import type { Printing, ProblemView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { ProblemNote } from '../base/problems/ProblemNote';
import { Dialog, Hint, Progress } from '../base/ui';
import styles from './magic.module.css';
import type { ProxyCard } from './model/cards';
import { words } from './words';

type Found = { route: string; printings?: Printing[]; problem?: ProblemView };

/** Unlike the game's own resources, these are not asked for again after each edit. The last answer stays meanwhile. */
export function usePrintings(route: Get<Printing[]> | null, waitMilliseconds = 0) {
  const [found, setFound] = useState<Found>();
  useEffect(() => {
    if (route === null) return undefined;
    const stop = new AbortController();
    const timer = setTimeout(() => {
      get(route, stop.signal).then(
        (printings) => setFound({ route, printings }),
        (error) => stop.signal.aborted || setFound({ route, problem: problemOf(error) }),
      );
    }, waitMilliseconds);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [route, waitMilliseconds]);
  return route === null ? { isWaiting: false } : { ...found, isWaiting: found?.route !== route };
}

type ChoiceProps = {
  picture: string | undefined;
  title: string;
  detail: string;
  isChosen?: boolean;
  onPress: () => void;
};

export function PrintingChoice({ picture, title, detail, isChosen, onPress }: ChoiceProps) {
  return (
    <button type="button" className={styles.printing} aria-current={isChosen} onClick={onPress}>
      <img src={picture} alt="" loading="lazy" />
      <span>{title}</span>
      <small>{detail}</small>
    </button>
  );
}

type PrintingsDialogProps = {
  title: string;
  card: ProxyCard;
  /** Shows the art of this face, in place of whole cards. */
  artOf?: number;
  isChosen?: (printing: Printing) => boolean;
  onChoose: (printing: Printing, picture: string) => void;
  onClose: () => void;
};

export function PrintingsDialog({ title, card, artOf, isChosen, onChoose, onClose }: PrintingsDialogProps) {
  const t = useWords(words);
  const { printings, problem, isWaiting } = usePrintings(routes.printings(card.proxy.oracle_id));
  const pictureOf = ({ arts, scans }: Printing) => (artOf === undefined ? scans[0] : (arts[artOf] ?? arts[0]));
  const shown = printings?.filter((printing) => artOf === undefined || pictureOf(printing));
  return (
    <Dialog title={title} width={760} onClose={onClose}>
      <div className={styles.results}>
        {isWaiting && <Progress label={t.searching} />}
        {problem && <ProblemNote problem={problem} />}
        {shown?.length === 0 && <Hint>{t.noPrintings}</Hint>}
        <div className={styles.printings} data-art={artOf === undefined ? undefined : ''}>
          {shown?.map((printing) => (
            <PrintingChoice
              key={`${printing.set}/${printing.number}`}
              picture={pictureOf(printing)}
              title={printing.set_name}
              detail={`${printing.set.toUpperCase()} ${printing.number} · ${printing.artist}`}
              isChosen={isChosen?.(printing)}
              onPress={() => {
                onChoose(printing, pictureOf(printing) ?? '');
                onClose();
              }}
            />
          ))}
        </div>
      </div>
    </Dialog>
  );
}

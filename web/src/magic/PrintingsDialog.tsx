import { routes } from '../base/api/routes';
import type { Printing } from '../base/api/types';
import { useWords } from '../base/i18n';
import { ProblemNote } from '../base/problems/ProblemNote';
import { Dialog, Hint, Progress } from '../base/ui';
import styles from './magic.module.css';
import type { ProxyCard } from './model/cards';
import { usePrintings } from './model/printings';
import { words } from './words';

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

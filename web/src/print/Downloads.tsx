import { CircleCheck, Download, ExternalLink, History, TriangleAlert } from 'lucide-react';
import { downloadUrl, fileUrl } from '../base/api/client';
import { useLanguage, useWords } from '../base/i18n';
import { ProblemNote } from '../base/problems/ProblemNote';
import { Hint, LinkButton } from '../base/ui';
import type { Made } from './jobs';
import styles from './Print.module.css';
import { words } from './words';

export const baseName = (file: string) => file.slice(file.lastIndexOf('/') + 1);

/** Whether the job ran into an error, so that its files may lack cards. */
export const hasErrors = ({ report }: Made) => report.problems.some(({ level }) => level === 'error');

function iconOf(made: Made) {
  if (made.isOutdated) return History;
  return hasErrors(made) ? TriangleAlert : CircleCheck;
}

/** Says when the files were made. It is green only if they are current and complete. */
export function MadeAt({ made }: { made: Made }) {
  const { at, isOutdated } = made;
  const t = useWords(words);
  const time = at.toLocaleTimeString(useLanguage(), { timeStyle: 'short' });
  const Icon = iconOf(made);
  return (
    <p
      className={styles.made}
      role="status"
      data-outdated={isOutdated || undefined}
      data-incomplete={hasErrors(made) || undefined}
    >
      <Icon size={15} aria-hidden />
      {isOutdated ? t.madeEarlier(time) : t.madeAt(time)}
    </p>
  );
}

/**
 * Links that download and open a PDF. One of several is labelled with only its name, so that the end of the name, which
 * tells them apart, fits.
 */
export function PdfLinks({ file, isOneOfMany }: { file: string; isOneOfMany?: boolean }) {
  const t = useWords(words);
  const name = baseName(file);
  return (
    <div className={styles.links}>
      <LinkButton href={downloadUrl(file)} icon={Download} label={t.download(name)} download>
        <span title={name}>{isOneOfMany ? name : t.download(name)}</span>
      </LinkButton>
      <LinkButton href={fileUrl(file)} icon={ExternalLink}>
        {t.open}
      </LinkButton>
    </div>
  );
}

/** The lists that come with a print or an export. */
export function SideFiles({ made: { report } }: { made: Made }) {
  const t = useWords(words);
  return (
    <p className={styles.sideFiles}>
      {report.manifest && (
        <a href={downloadUrl(report.manifest)} download>
          {t.manifestFile}
        </a>
      )}
      {report.credits && (
        <a href={downloadUrl(report.credits)} download>
          {t.creditsFile}
        </a>
      )}
    </p>
  );
}

export function PrintDownloads({ made }: { made: Made }) {
  const t = useWords(words);
  const { outputs, flip, problems, kept } = made.report;
  const pdfs = outputs.filter((file) => file.endsWith('.pdf'));
  const error = problems.find(({ level }) => level === 'error');
  if (pdfs.length === 0) return error ? <ProblemNote problem={error} /> : <Hint>{t.nothingChanged}</Hint>;
  return (
    <div className={styles.downloads}>
      <MadeAt made={made} />
      {error && <ProblemNote problem={error} />}
      <div className={styles.pdfs}>
        {pdfs.map((file) => (
          <PdfLinks key={file} file={file} isOneOfMany={pdfs.length > 1} />
        ))}
      </div>
      {!made.isOutdated && <Hint>{flip ? t.printTwoSided(flip === 'short') : t.printAtFullSize}</Hint>}
      {!made.isOutdated && <SideFiles made={made} />}
      {kept.length > 0 && (
        <p className={styles.sideFiles}>
          {kept.map((file) => (
            <a key={file} href={downloadUrl(file)} download>
              {t.keptPrint(baseName(file))}
            </a>
          ))}
        </p>
      )}
    </div>
  );
}

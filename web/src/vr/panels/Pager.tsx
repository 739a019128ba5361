import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { useWords } from '../../base/i18n';
import { COLORS } from '../colors';
import { words } from '../words';
import { Label } from './Label';
import { Row } from './Panel';
import { Button } from './Pressable';

export function usePages<T>(items: T[], size: number) {
  const [wanted, turnTo] = useState(0);
  const count = Math.max(Math.ceil(items.length / size), 1);
  const page = Math.min(wanted, count - 1);
  return { shown: items.slice(page * size, (page + 1) * size), page, count, turnTo };
}

export function Pager({ page, count, turnTo }: Omit<ReturnType<typeof usePages>, 'shown'>) {
  const t = useWords(words);
  return (
    <Row flexWrap="no-wrap">
      <Button label={t.previous} icon={ChevronLeft} isIconOnly isEnabled={page > 0} onPress={() => turnTo(page - 1)} />
      <Label text={`${page + 1} / ${count}`} color={COLORS.quiet} />
      <Button
        label={t.next}
        icon={ChevronRight}
        isIconOnly
        isEnabled={page + 1 < count}
        onPress={() => turnTo(page + 1)}
      />
    </Row>
  );
}

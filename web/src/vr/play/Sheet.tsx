import { ChevronLeft, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../../base/i18n';
import { words } from '../../table/words';
import { Container } from '../panels/kit';
import { Label } from '../panels/Label';
import { Mount, Panel, Row } from '../panels/Panel';
import { Button } from '../panels/Pressable';
import { poseTowards } from '../space';

/** Straight ahead and within a finger's reach, just above the hand. */
const POSE = poseTowards(0, -24, 0.45);

type Props = {
  title: string;
  room: number;
  beside?: ReactNode;
  onBack?: () => void;
  onClose: () => void;
  children: ReactNode;
};

/** The one menu or dialog that is open, perhaps beside a card. */
export function Sheet({ title, room, beside, onBack, onClose, children }: Props) {
  const t = useWords(words);
  return (
    <Mount pose={POSE} layer="menu" anchorY="center" flexDirection="row" gap={12} pointerEvents="auto">
      {beside}
      <Panel room={room} width={room} padding={12}>
        <Row flexWrap="no-wrap">
          {onBack && <Button label={t.back} icon={ChevronLeft} isIconOnly emphasis="subtle" onPress={onBack} />}
          <Container flexGrow={1} paddingLeft={4}>
            <Label text={title} size={16} room={room - (onBack ? 136 : 86)} maxLines={2} isBold />
          </Container>
          <Button label={t.close} icon={X} isIconOnly emphasis="subtle" onPress={onClose} />
        </Row>
        {children}
      </Panel>
    </Mount>
  );
}

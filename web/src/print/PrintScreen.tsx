import { Box, Crosshair, Printer, Share } from 'lucide-react';
import { useWords } from '../base/i18n';
import { Tabs } from '../base/ui';
import { navigate, useRoute } from '../shell/navigation/routes';
import { BoxTab } from './BoxTab';
import { CalibrationTab } from './CalibrationTab';
import { ExportTab } from './ExportTab';
import { PdfTab } from './PdfTab';
import { words } from './words';

export function PrintScreen() {
  const t = useWords(words);
  const { target } = useRoute();
  const pdf = { id: 'pdf', label: t.pdfTab, icon: Printer, View: PdfTab };
  const tabs = [
    pdf,
    { id: 'export', label: t.exportTab, icon: Share, View: ExportTab },
    { id: 'box', label: t.boxTab, icon: Box, View: BoxTab },
    { id: 'calibration', label: t.calibrationTab, icon: Crosshair, View: CalibrationTab },
  ];
  const { id, View } = tabs.find((tab) => tab.id === target.tab) ?? pdf;
  return (
    <Tabs label={t.title} tabs={tabs} value={id} onChange={(tab) => navigate('print', { tab })}>
      <View />
    </Tabs>
  );
}

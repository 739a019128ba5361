import { Suspense } from 'react';
import { useStudio } from '../api/store';
import { Toasts } from '../ui/Toasts';
import { useRoute } from './navigation';
import { screens } from './screens';

export function App() {
  const isOpen = useStudio((studio) => studio.game !== null);
  const { screen } = useRoute();
  const View = screens.find(({ id }) => id === screen)?.View;
  return (
    <main style={{ height: '100%' }}>
      <Suspense>{isOpen && View && <View />}</Suspense>
      <Toasts />
    </main>
  );
}

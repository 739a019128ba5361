// When the game's queries are asked again.

import { QueryObserver } from '@tanstack/react-query';
import { expect, onTestFinished, test } from 'vitest';
import { followRevisions, gameQuery, queryClient } from './queries';
import { useStudio } from './store';

type Asked = { answer: (text: string) => void; fail: (error: Error) => void };

const settle = () => new Promise((resolve) => setTimeout(resolve));

/** Watches one query from revision 1, as a screen does. */
function watch() {
  useStudio.setState({ revision: 1, isConnected: true });
  const asked: Asked[] = [];
  const ask = () => new Promise<string>((answer, fail) => asked.push({ answer, fail }));
  const observer = new QueryObserver(queryClient, gameQuery('document/a.json', ask));
  const leave = observer.subscribe(() => {});
  onTestFinished(followRevisions());
  onTestFinished(() => {
    leave();
    queryClient.clear();
  });
  return { asked, leave, shown: () => observer.getCurrentResult().data };
}

test('revisions that come during a request let it finish, and cause one more', async () => {
  const { asked, shown } = watch();
  for (const revision of [2, 3, 4]) useStudio.setState({ revision });
  await settle();
  expect(asked).toHaveLength(1);

  asked[0]?.answer('old');
  await settle();
  expect(shown()).toEqual({ value: 'old', revision: 1 });

  useStudio.setState({ revision: 5 });
  asked[1]?.answer('newer');
  await settle();
  expect(shown()).toEqual({ value: 'newer', revision: 4 });

  asked[2]?.answer('newest');
  await settle();
  expect(shown()).toEqual({ value: 'newest', revision: 5 });
  expect(asked).toHaveLength(3);
});

test('the last answer outlives a lost connection, and is read again when that is back', async () => {
  const { asked, shown } = watch();
  asked[0]?.answer('old');
  await settle();
  useStudio.setState({ revision: 2, isConnected: false });
  asked[1]?.fail(new Error('unreachable'));
  await settle();
  expect(shown()?.value).toBe('old');

  useStudio.setState({ isConnected: true });
  asked[2]?.answer('new');
  await settle();
  expect(shown()).toEqual({ value: 'new', revision: 2 });
});

test('an answer that nothing shows is neither asked for again nor kept', async () => {
  const { asked, leave } = watch();
  asked[0]?.answer('old');
  await settle();
  leave();
  useStudio.setState({ revision: 2 });
  await settle();
  expect(asked).toHaveLength(1);
  expect(queryClient.getQueryCache().getAll()).toEqual([]);
});

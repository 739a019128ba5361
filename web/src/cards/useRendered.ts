import { useState } from 'react';
import { fileUrl } from '../base/api/client';
import { findCard, gameNow, useStudio } from '../base/store/store';

const EXTENSIONS = ['png', 'jpg', 'webp'];

async function fileExists(file: string): Promise<boolean> {
  const response = await fetch(fileUrl(file), { method: 'HEAD' }).catch(() => undefined);
  return response?.ok ?? false;
}

/** The picture that Render last wrote for a card. Results are not among the game's files, so it has to be looked for. */
export function useRendered(key: string): { file: string | undefined; findFile: () => void } {
  const [found, setFound] = useState<{ key: string; file?: string }>();

  async function findFile() {
    const game = gameNow();
    const { language, variant } = useStudio.getState().edition;
    const inDeck = findCard(game, key);
    if (!inDeck) return;
    const folder = [inDeck.deck.id, language !== game.language && language, variant].filter(Boolean).join('.');
    for (const extension of EXTENSIONS) {
      const file = `out/cards/${folder}/${inDeck.card.id}.${extension}`;
      if (await fileExists(file)) return setFound({ key, file });
    }
    setFound({ key });
  }

  return { file: found?.key === key ? found.file : undefined, findFile };
}

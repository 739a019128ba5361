import { useState } from 'react';
import { pictureUrl, post, Refusal } from '../base/api/client';
import { routes } from '../base/api/routes';
import type { DrawRequest, Edited, FaceView, ProblemView, SlotBox, TemplateEntry } from '../base/api/types';
import { useEdition } from '../base/store/store';
import { useLatest } from '../base/store/useLatest';

export type Picture = { face: FaceView; url: string };

/** Boxes that have been moved since `from` was drawn. They match its boxes one for one. */
export type Moved = { from: Picture; boxes: SlotBox[] };

export type Rendering = {
  /** The last picture that was drawn successfully. */
  picture: Picture | undefined;
  /** Set from a move until a picture that shows it has come. */
  moved: Moved | undefined;
  /** The picture's face, with its boxes where they have been moved to. */
  face: FaceView | undefined;
  problems: ProblemView[];
  showMoved: (moved: Moved, saving: Promise<Edited | null>) => void;
};

type Question = { request: DrawRequest; side: 'front' | 'back'; width: number };
type Drawn = { picture?: Picture; problems: ProblemView[] };

/** Draws the card and decodes its picture, so that the picture and its boxes appear in the same frame. */
async function draw(question: string): Promise<Drawn | undefined> {
  const { request, side, width }: Question = JSON.parse(question);
  try {
    const [drawing] = await post(routes.draw(), [request]);
    const face = drawing?.[side];
    if (!face) return { problems: drawing?.problems ?? [] };
    const url = pictureUrl(face.hash, width);
    await Object.assign(new Image(), { src: url }).decode();
    return { picture: { face, url }, problems: drawing.problems };
  } catch (error) {
    return error instanceof Refusal ? { problems: [error.problem] } : undefined;
  }
}

/** Keeps a card drawn with a template. `width` is the card's width on screen. */
export function useRendering(entry: TemplateEntry, card: string | undefined, width: number): Rendering {
  const edition = useEdition();
  const request = card && { card, edition, template: entry.id, with_slots: true, with_back: entry.is_back };
  const question = request && ({ request, side: entry.is_back ? 'back' : 'front', width } satisfies Question);
  const [answer] = useLatest(question ? JSON.stringify(question) : null, draw);

  const [lastGood, setLastGood] = useState<Picture>();
  const picture = answer?.value.picture ?? lastGood;
  if (picture !== lastGood) setLastGood(picture);

  const [move, setMove] = useState<{ moved: Moved; card: string | undefined; savedAt: number }>();
  if (move && (move.card !== card || (answer?.revision ?? 0) >= move.savedAt)) setMove(undefined);
  const moved = move?.moved;

  function showMoved(next: Moved, saving: Promise<Edited | null>) {
    setMove({ moved: next, card, savedAt: Infinity });
    void saving.then((edited) =>
      setMove((now) => (now?.moved === next ? { ...now, savedAt: edited?.revision ?? 0 } : now)),
    );
  }

  const face = moved ? { ...moved.from.face, slots: moved.boxes } : picture?.face;
  return { picture, moved, face, problems: answer?.value.problems ?? [], showMoved };
}

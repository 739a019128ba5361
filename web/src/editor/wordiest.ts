import { get } from '../base/api/client';
import { routes } from '../base/api/routes';
import type { ProxyView } from '../base/api/types';
import type { CardInDeck } from '../base/store/store';
import { type JsonObject, toTyped, valueAt } from './model/values';

/** A text of a card, with the names by which a slot might read it. */
type Text = { names: string[]; length: number };

function cellsOf({ card, deck }: CardInDeck): Text[] {
  return deck.columns.flatMap(({ key, part, language }, index) => {
    const isWords = language === null && part !== 'art' && part !== 'ignore';
    return isWords ? { names: [key, part, `${part}_text`], length: card.cells[index]?.length ?? 0 } : [];
  });
}

/** A proxy has no cells: its words are in its design's file. */
async function textsOf(name: string, { file }: ProxyView): Promise<Text[]> {
  const { json } = await get(routes.document(file));
  const lengthOf = (key: string) => toTyped(valueAt(json, ['data', 'faces', 0, key])).length;
  return [
    { names: ['title'], length: name.length },
    { names: ['type_line'], length: lengthOf('type_line') },
    { names: ['rules'], length: lengthOf('oracle_text') },
  ];
}

/** The card with the most text in the cells that a slot reads, or in all its cells if the slot reads none. */
export async function wordiest(cards: readonly CardInDeck[], slot: JsonObject): Promise<CardInDeck | undefined> {
  const mentioned = new Set(`${slot.source ?? ''} ${slot.text ?? ''}`.match(/[\p{L}\p{N}_]+/gu));
  const all = await Promise.all(
    cards.map((inDeck) => (inDeck.card.proxy ? textsOf(inDeck.card.name, inDeck.card.proxy) : cellsOf(inDeck))),
  );
  const lengths = all.map((texts) => {
    const read = texts.filter(({ names }) => names.some((name) => mentioned.has(name)));
    return (read.length > 0 ? read : texts).reduce((sum, { length }) => sum + length, 0);
  });
  return cards[lengths.indexOf(lengths.reduce((most, length) => Math.max(most, length), 0))];
}

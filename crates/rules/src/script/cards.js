// Makes the cards that scripts are given, from the numbers that `natives.rs` describes them by.
//
// At a table, the engine is also told which cards' names and ids a script has read, so that it can keep the hidden ones
// out of texts. Nobody reads the texts of a simulation.
({ native, call, isSimulated, hasRules }) => {
  const { parse } = JSON;
  const { isArray } = Array;

  // ---- Hidden cards

  const MOST_READS = 5000;
  let unreportedReads = [];

  function noteRead(read) {
    unreportedReads.push(read);
    if (unreportedReads.length > 2 * MOST_READS) unreportedReads = unreportedReads.slice(MOST_READS);
  }

  /** This must come before any call that takes a text. */
  function reportReads() {
    if (unreportedReads.length > 0) call('read', { reads: unreportedReads.splice(0) });
  }

  /** Notes each reading of a property. `hiddenUid` is the uid of the card that it names, or null if all can see it. */
  function watchProperty(owner, key, hiddenUid) {
    let value = owner[key];
    const read = { words: value, hidden: hiddenUid };
    Object.defineProperty(owner, key, {
      get() {
        noteRead(read);
        return value;
      },
      set(changed) {
        if (!Object.isFrozen(owner)) value = changed;
      },
    });
  }

  /** Watches whatever holds a card's name or its id. */
  function watch(card, isHidden) {
    const { name, id, fields } = card;
    const hiddenUid = isHidden ? card.uid : null;
    watchProperty(card, 'id', hiddenUid);
    watchProperty(card, 'name', hiddenUid);
    for (const row of [fields, fields.attributes ?? {}]) {
      for (const key of Object.keys(row)) {
        if (row[key] === name || row[key] === id) watchProperty(row, key, hiddenUid);
      }
    }
  }

  // ---- Cards

  function freezeAll(object) {
    for (const { value } of Object.values(Object.getOwnPropertyDescriptors(object))) {
      if (typeof value === 'object' && value !== null) freezeAll(value);
    }
    Object.freeze(object);
  }

  // In a simulation, all the copies of a card share one frozen face. At a table each has its own, to be watched.
  const sharedFaces = [];

  function readFace(number) {
    const face = parse(native.face(number));
    if (isSimulated) {
      freezeAll(face.fields);
      sharedFaces[number] = face;
    }
    return face;
  }

  // These are counted from 1, and 0 stands for none.
  let owners;
  let zones;

  /** Reads the seats and zones again, which the designer may change while a table is open. */
  function readSetup() {
    const facts = parse(native.facts());
    owners = [null, ...facts.seats];
    zones = [null, ...facts.zones];
  }

  function countersOf(uid) {
    const list = native.counters(uid);
    const counters = {};
    for (let index = 0; index < list.length; index += 2) counters[list[index]] = list[index + 1];
    return counters;
  }

  const IS_UP = 1;
  const IS_HIDDEN = 2;
  const HAS_COUNTERS = 4;

  // QuickJS makes an object much sooner if others exist with just its first key, its first two, and so on. Making cards
  // is the largest cost of a simulation, so such objects are kept for as long as the engine lives.
  const CARD_KEYS = ['uid', 'id', 'deck', 'name', 'fields', 'zone', 'owner', 'up', 'quarters', 'counters'];
  const shapes = CARD_KEYS.map((_, last) => Object.fromEntries(CARD_KEYS.slice(0, last + 1).map((key) => [key, 0])));

  /** Makes a list of cards from a list with three numbers for each. */
  function cardsOf(numbers) {
    const cards = [];
    for (let index = 0; index < numbers.length; index += 3) {
      const uid = numbers[index];
      const face = sharedFaces[numbers[index + 1]] ?? readFace(numbers[index + 1]);
      const details = numbers[index + 2];
      const card = {
        uid,
        id: face.id,
        deck: face.deck,
        name: face.name,
        fields: face.fields,
        zone: zones[details >> 10],
        owner: owners[(details >> 5) & 31],
        up: (details & IS_UP) !== 0,
        quarters: (details >> 3) & 3,
        counters: details & HAS_COUNTERS ? countersOf(uid) : {},
      };
      if (!isSimulated) {
        watch(card, details & IS_HIDDEN);
        if (hasRules()) freezeAll(card.fields);
      }
      cards.push(card);
    }
    return cards;
  }

  /** A script may give a card, or only its uid. */
  function uidOf(card) {
    return typeof card === 'object' && card !== null ? card.uid : card;
  }

  /** A script may give one card, or a list of them. */
  function uidsOf(cards) {
    return isArray(cards) ? cards.map(uidOf) : [uidOf(cards)];
  }

  readSetup();
  return { cardsOf, uidOf, uidsOf, reportReads, readSetup, shapes };
};

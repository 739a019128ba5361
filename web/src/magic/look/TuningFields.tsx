import { useWords } from '../../base/i18n';
import { FieldRow, Hint, Select, Slider } from '../../base/ui';
import { resolve, type Subject } from '../model/inheritance';
import styles from './look.module.css';
import { percent, Sourced, SourcedSlider } from './Sourced';
import { inMillimetres, millimetresOf, offsetLimit, offsetOf, tunedTexts, useTunedText, writeOffset } from './tuning';
import { words } from './words';

const millimetres = (value: number) => `${value.toFixed(1)} mm`;

export function TuningFields({ subject }: { subject: Subject }) {
  const t = useWords(words);
  const { text } = useTunedText();
  const position = resolve(subject, t.position, ['tuning', text, 'offset']);
  const [x, y] = offsetOf(position);
  const reach = { className: styles.slider, min: -offsetLimit, max: offsetLimit, step: 0.1, format: millimetres };

  const times = (key: 'size' | 'line_spacing', min: number, max: number) => {
    const field = resolve(subject, t[key], ['tuning', text, key]);
    return <SourcedSlider field={field} min={min} max={max} step={0.01} usual={1} format={percent} />;
  };
  const share = (key: 'box_opacity' | 'art_fade', usual: number) => {
    const field = resolve(subject, t[key], ['tuning', key]);
    const format = field.value === undefined ? () => t.usual : percent;
    return <SourcedSlider field={field} min={0} max={1} step={0.01} usual={usual} format={format} />;
  };
  const length = (key: 'box_height' | 'art_radius' | 'card_radius', min: number, max: number) => {
    const field = resolve(subject, t[key], ['tuning', key]);
    const inOwnUnit: typeof field = {
      ...field,
      value: millimetresOf(field.value),
      write: (value, gesture) => field.write(typeof value === 'number' ? inMillimetres(value) : undefined, gesture),
    };
    const format = field.value === undefined ? () => t.usual : millimetres;
    return <SourcedSlider field={inOwnUnit} min={min} max={max} step={0.1} usual={0} format={format} />;
  };

  return (
    <>
      <Select
        label={t.text}
        value={text}
        options={tunedTexts.map((id) => ({ id, label: t[id] }))}
        onChange={(chosen) => useTunedText.setState({ text: chosen })}
      />
      <Hint>{t.dragHint}</Hint>
      <Sourced field={position}>
        <FieldRow>
          <Slider
            {...reach}
            label={t.across}
            value={x}
            onChange={(to, gesture) => writeOffset(position, [to, y], gesture)}
          />
          <Slider
            {...reach}
            label={t.down}
            value={y}
            onChange={(to, gesture) => writeOffset(position, [x, to], gesture)}
          />
        </FieldRow>
      </Sourced>
      {times('size', 0.5, 1.5)}
      {times('line_spacing', 0.7, 1.6)}
      <hr className={styles.rule} />
      {share('box_opacity', 1)}
      {length('box_height', -15, 15)}
      {share('art_fade', 0)}
      {length('art_radius', 0, 8)}
      {length('card_radius', 0, 8)}
    </>
  );
}

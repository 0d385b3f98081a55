import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import { classNames } from '@/app/_ui/class-names';
import { Link } from '@/app/_ui/link';
import type { DateVoice } from '@/lib/calendar/format-date';
import { periodName, periodTick } from '@/lib/calendar/period-name';
import { formatList, numberFormat } from '@/lib/i18n/formatters';
import { LANGUAGES } from '@/lib/i18n/locales';
import { formatMoney } from '@/lib/money/format-money';
import type { Series, TimeMark } from './marks';
import { type Scale, scaleFor } from './scale';
import styles from './time-plot.module.css';

interface TimePlotProps {
  shape: 'bars' | 'line';
  currency: string;
  series: readonly Series[];
  marks: readonly TimeMark[];
  voice: DateVoice;
  active: TimeMark;
  choose: (mark: TimeMark) => void;
}

/** One tab stop: arrow keys move between the marks. A finger slides over them, and a second tap opens one. */
export function TimePlot({ shape, currency, series, marks, voice, active, choose }: TimePlotProps): ReactNode {
  const values = marks.flatMap((mark) => mark.amounts.map(Number));
  const scale = scaleFor(shape === 'bars' ? [0, ...values] : values);
  const compact = numberFormat(voice, { notation: 'compact', maximumSignificantDigits: 3 });
  const forward = LANGUAGES[voice.locale].direction === 'rtl' ? -1 : 1;
  const firstTap = useRef(false);
  const describe = (mark: TimeMark): string => {
    const figures = mark.amounts.map((amount, at) => `${series[at]?.label} ${formatMoney(amount, currency, voice)}`);
    return `${periodName(mark, voice)}: ${formatList(figures, voice)}`;
  };

  function slide(event: PointerEvent<HTMLElement>): void {
    const { left, right, width } = event.currentTarget.getBoundingClientRect();
    const along = (forward > 0 ? event.clientX - left : right - event.clientX) / width;
    const mark = marks[Math.floor(along * marks.length)];
    if (mark) choose(mark);
  }

  function step(event: KeyboardEvent<HTMLElement>, index: number): void {
    const to = { ArrowRight: index + forward, ArrowLeft: index - forward, Home: 0, End: marks.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll('a')[to]?.focus();
  }

  return (
    <div className={styles.plot}>
      <div aria-hidden="true" className={styles.axis}>
        {scale.ticks.map((tick) => (
          <span key={tick} suppressHydrationWarning>
            {compact.format(tick)}
          </span>
        ))}
      </div>
      <div className={styles.marks} onPointerMove={slide}>
        {scale.ticks.map((tick) => (
          <span key={tick} className={tick ? styles.rule : styles.zero} style={{ bottom: `${scale.percent(tick)}%` }} />
        ))}
        {shape === 'line' && <Line values={values} scale={scale} color={series[0]?.color} />}
        {marks.map((mark, index) => (
          <Link
            key={mark.from}
            href={mark.href}
            draggable={false}
            aria-label={describe(mark)}
            tabIndex={mark === active ? 0 : -1}
            className={classNames(styles.mark, mark === active && styles.active)}
            suppressHydrationWarning
            onFocus={() => choose(mark)}
            onKeyDown={(event) => {
              firstTap.current = false;
              step(event, index);
            }}
            onPointerDown={(event) => {
              firstTap.current = event.pointerType === 'touch' && mark !== active;
              choose(mark);
            }}
            onClick={(event) => firstTap.current && event.preventDefault()}
          >
            {series.map(({ label, color }, at) => (
              <Glyph key={label} {...{ shape, scale, color }} value={Number(mark.amounts[at])} />
            ))}
          </Link>
        ))}
      </div>
      <Ticks names={marks.map((mark) => periodTick(mark, voice))} />
    </div>
  );
}

/** Names as many marks as fit a narrow plot and a wide one. Hijri months have long names, so fewer of those do. */
function Ticks({ names }: { names: string[] }): ReactNode {
  const [narrow, wide] = names.some((name) => name.length > 10) ? [3, 8] : [4, 12];
  const shown = (index: number, room: number): boolean => {
    const every = Math.ceil(names.length / room);
    return index % every === Math.floor(every / 2) && index + (every - 1) / 2 < names.length;
  };
  return (
    <div aria-hidden="true" className={styles.ticks}>
      {[...names.entries()].map(([index, name]) => (
        <span
          key={index}
          className={classNames(shown(index, narrow) && styles.onNarrow, shown(index, wide) && styles.onWide)}
          suppressHydrationWarning
        >
          {name}
        </span>
      ))}
    </div>
  );
}

function Glyph(props: { shape: 'bars' | 'line'; scale: Scale; value: number; color: string }): ReactNode {
  const { shape, scale, value, color } = props;
  const [top, zero] = [scale.percent(value), scale.percent(0)];
  if (shape === 'line') return <span className={styles.dot} style={{ color, bottom: `${top}%` }} />;
  return (
    <span
      className={classNames(styles.bar, value > 0 && styles.up, value < 0 && styles.down)}
      style={{ color, bottom: `${Math.min(top, zero)}%`, height: `${Math.abs(top - zero)}%` }}
    />
  );
}

function Line({ values, scale, color }: { values: number[]; scale: Scale; color?: string }): ReactNode {
  const points = values.map((value, index) => `${index + 0.5},${100 - scale.percent(value)}`).join(' ');
  // The shade lies between the line and zero, so that a debt hangs below it.
  const zero = 100 - Math.min(Math.max(scale.percent(0), 0), 100);
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${values.length} 100`}
      preserveAspectRatio="none"
      className={classNames(styles.line, 'mirror')}
      style={{ color }}
    >
      <polygon points={`0.5,${zero} ${points} ${values.length - 0.5},${zero}`} />
      <polyline points={points} />
    </svg>
  );
}

'use client';

import { CalendarDays } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDate } from '@/lib/calendar/format-date';
import type { IsoDate } from '@/lib/calendar/iso-date';
import { Button } from './button';
import { DatePicker } from './date-picker';
import { Dialog } from './dialog';
import { Field } from './field';
import { useFieldError } from './form';
import { useKit } from './kit-context';
import { readTypedDate } from './read-typed-date';

interface DateFieldProps {
  label: string;
  name: string;
  defaultValue?: IsoDate;
  required?: boolean;
  hint?: ReactNode;
}

/** A date typed or picked in the user's calendar. The form gets it as a Gregorian `YYYY-MM-DD`, or "" when empty. */
export function DateField({ name, defaultValue, ...field }: DateFieldProps): ReactNode {
  const kit = useKit();
  const { voice, today, labels, dateProblems } = kit;
  const [date, setDate] = useState(defaultValue);
  const [typed, setTyped] = useState<{ text: string; problem?: string; left?: boolean }>();
  const [picking, setPicking] = useState(false);
  const refusal = useFieldError(name);

  function type(text: string): void {
    const parsed = text.trim() ? readTypedDate(text, kit) : { date: undefined };
    setDate('date' in parsed ? parsed.date : undefined);
    setTyped({
      text,
      problem: 'problem' in parsed ? dateProblems[parsed.problem].split('{text}').join(text) : undefined,
    });
  }

  return (
    <>
      <Field
        {...field}
        data-name={name}
        data-long={voice.calendar !== 'gregorian' || undefined}
        ref={(input) => input?.setCustomValidity(typed?.problem ?? '')}
        autoComplete="off"
        suppressHydrationWarning
        value={typed?.text ?? (date ? formatDate(date, voice) : '')}
        error={typed?.left ? typed.problem : refusal}
        onChange={(event) => type(event.target.value)}
        onBlur={({ relatedTarget }) => {
          // Rewriting a good date with its month's name shows how it was read.
          if (!typed?.problem) setTyped(undefined);
          // A message shown in the middle of a press would move Save from under it.
          else if (!relatedTarget?.matches('[type=submit]')) setTyped({ ...typed, left: true });
        }}
        // The browser's own bubble would cover the same words.
        onInvalid={(event) => {
          if (!typed?.problem) return;
          event.preventDefault();
          event.currentTarget.focus();
          setTyped({ ...typed, left: true });
        }}
        end={
          <Button variant="ghost" small label={labels.pickDate} aria-haspopup="dialog" onClick={() => setPicking(true)}>
            <CalendarDays />
          </Button>
        }
      />
      <input type="hidden" name={name} value={date ?? ''} />
      {picking && (
        <Dialog title={field.label} dismissible compact onClose={() => setPicking(false)}>
          <DatePicker
            selected={date}
            start={date ?? today}
            onPick={(picked) => {
              setDate(picked);
              setTyped(undefined);
            }}
          />
        </Dialog>
      )}
    </>
  );
}

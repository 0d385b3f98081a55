import { z } from 'zod';
import { CALENDARS } from '@/lib/calendar/calendar-names';
import type { IsoDate } from '@/lib/calendar/iso-date';
import type { Read } from '@/lib/ledger/operation';

export type DataOf<Service> = Service extends Read<infer Data> ? Data : never;

export const decimal = z.templateLiteral([z.number()]);
export const currency = z.string().describe('An ISO 4217 code, or IRT for toman');
export const calendar = z.enum(CALENDARS);
export const date = z.custom<IsoDate>().meta({ type: 'string', format: 'date' });
export const calendar_date = z.string().optional().describe('In the user’s calendar, when that is not Gregorian');
export const time = z.string().meta({ format: 'date-time' });
/** A `Date`, which JSON turns into text. */
export const instant = z.date().meta({ type: 'string', format: 'date-time' });
export const whole = z.number().meta({ type: 'integer' });
export const money = z.object({ currency, amount: decimal });
export const range = z.object({ date_from: date, date_to: date });
export const written = { change_id: whole.describe('What undoes this write') };

'use client';

import type { ReactNode } from 'react';
import { type Option, SelectField } from '@/app/_ui/field';

interface MergeFieldProps {
  label: string;
  placeholder: string;
  options: Option[];
  except: string;
}

/** Filters in the browser, so that the page sends one list and not one for each category. */
export function MergeField({ label, placeholder, options, except }: MergeFieldProps): ReactNode {
  return (
    <SelectField name="merge_into" label={label} options={options.filter(({ value }) => value !== except)} required>
      <option value="">{placeholder}</option>
    </SelectField>
  );
}

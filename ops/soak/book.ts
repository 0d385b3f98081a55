/** One write, as its user knows it. Each of its rows is described as its mark, a space and a number. */
export interface Entry {
  mark: string;
  userId: string;
  rows: number;
  /** `unsure` when the answer was lost: then either all of its rows exist once, or none does. */
  state: 'present' | 'absent' | 'unsure';
  rowId?: number;
  changeId?: number;
}

export interface StoredRow {
  user_id: string;
  description: string;
}

/** What the users were told, to be held against the database at the end. */
export class Book {
  readonly entries = new Map<string, Entry>();

  open(userId: string, rows = 1): Entry {
    const entry: Entry = { mark: `soak${this.entries.size}x`, userId, rows, state: 'unsure' };
    this.entries.set(entry.mark, entry);
    return entry;
  }

  /** The marks in a response that belong to someone else. */
  foreignMarks(userId: string, text: string): string[] {
    return (text.match(/soak\d+x/g) ?? []).filter((mark) => this.entries.get(mark)?.userId !== userId);
  }

  /** Each way in which the live rows differ from the book. */
  audit(rows: StoredRow[]): string[] {
    const found = new Map([...this.entries.keys()].map((mark) => [mark, [] as string[]]));
    const faults: string[] = [];
    for (const { user_id, description } of rows) {
      const [mark = ''] = description.split(' ');
      if (this.entries.get(mark)?.userId === user_id) found.get(mark)?.push(description);
      else faults.push(`"${description}" is not a row that its owner wrote`);
    }
    for (const { mark, state, rows: size } of this.entries.values()) {
      const stored = found.get(mark) ?? [];
      const allowed = { present: [size], absent: [0], unsure: [0, size] }[state];
      if (!allowed.includes(stored.length) || new Set(stored).size < stored.length) {
        faults.push(`${mark} (${size} rows, ${state}) has ${stored.length} stored`);
      }
    }
    return faults;
  }
}

export interface CallFragment {
  index?: number | null;
  id?: string | null;
  function?: { name?: string | null; arguments?: unknown } | null;
  /** Gemini's thought signature, which it wants back with the call. */
  extra_content?: unknown;
}

export interface WholeCall extends CallFragment {
  function: { name: string; arguments: string };
}

export function isComplete(call: WholeCall): boolean {
  try {
    JSON.parse(call.function.arguments);
    return true;
  } catch {
    return false;
  }
}

/** Servers leave out the index or the id, repeat the name in each fragment, or give every call index 0. */
function opensAnother(call: WholeCall, fragment: CallFragment): boolean {
  const { name, arguments: piece } = fragment.function ?? {};
  if (!name || !call.function.name) return false;
  if (name !== call.function.name || (fragment.id && call.id && fragment.id !== call.id)) return true;
  // Parsing at each fragment would take time with the square of the arguments' length.
  const couldOpen = piece ? typeof piece !== 'string' || /^\s*"?\{/.test(piece) : fragment.index == null;
  return couldOpen && isComplete(call);
}

/** Gives the number of characters by which the arguments grew. */
export function addFragment(calls: WholeCall[], fragment: CallFragment): number {
  const { index, id, extra_content } = fragment;
  let call = index == null ? calls.at(-1) : calls.findLast((known) => known.index === index);
  if (!call || opensAnother(call, fragment)) {
    call = { index, id, function: { name: '', arguments: '' } };
    calls.push(call);
  }
  const given = fragment.function?.arguments ?? '';
  const piece = typeof given === 'string' ? given : JSON.stringify(given);
  call.function.name ||= fragment.function?.name ?? '';
  call.function.arguments += piece;
  call.extra_content ??= extra_content;
  return piece.length;
}

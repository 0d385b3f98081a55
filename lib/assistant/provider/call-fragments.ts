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
  if (!fragment.function?.name || !call.function.name) return false;
  if (fragment.id && call.id && fragment.id !== call.id) return true;
  return (fragment.index == null || Boolean(fragment.function.arguments)) && isComplete(call);
}

export function addFragment(calls: WholeCall[], fragment: CallFragment): void {
  const { index, id, extra_content } = fragment;
  let call = index == null ? calls.at(-1) : calls.findLast((known) => known.index === index);
  if (!call || opensAnother(call, fragment)) {
    call = { index, id, function: { name: '', arguments: '' } };
    calls.push(call);
  }
  const piece = fragment.function?.arguments ?? '';
  call.function.name ||= fragment.function?.name ?? '';
  call.function.arguments += typeof piece === 'string' ? piece : JSON.stringify(piece);
  call.extra_content ??= extra_content;
}
